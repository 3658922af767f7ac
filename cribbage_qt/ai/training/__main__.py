"""`python -m cribbage_qt.ai.training`: train the judge by self-play."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from cribbage_qt.ai.judge.piles import FOLDER
from cribbage_qt.engine.rules import TRAINED_FORMS, Rules, form_named, trained_form

# Deals at once, and the width of the first layer.
_USUAL = {"cpu": (1024, 192), "cuda": (65_536, 384)}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m cribbage_qt.ai.training", description="Train the judge by self-play."
    )
    add = parser.add_argument
    add("forms", nargs="*", metavar="FORM", help="the forms to train (default: all)")
    add("--deals", type=_positive, default=2_000_000, help="for each form (default %(default)s)")
    add("--width", type=_positive, help="of the networks (default 192, or 384 on a GPU)")
    add("--at-once", type=_positive, help="deals in a round (default 1024, or 65536 on a GPU)")
    add("--seed", type=_positive, default=1, help="for the deals (default 1)")
    add("--device", help="such as cpu or cuda:1 (default: a GPU, if there is one)")
    add("--out", type=Path, default=FOLDER, help="the weights' folder (default: the game's own)")
    add(
        "--checkpoints",
        type=Path,
        default=Path("build/checkpoints"),
        help="a folder for work in progress, which goes on from there (default %(default)s)",
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add("--further", action="store_true", help="begin as the judge in --out, and not from nothing")
    add(
        "--respond",
        action="store_true",
        help="change nothing: train a player to beat the judge in --out, and say how it fares",
    )
    parser.add_argument(
        "--games", type=_positive, default=20_000, help="that it plays (default %(default)s)"
    )
    return parser


def _positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not 1 or more")
    return number


def main(argv: list[str] | None = None) -> int:
    parser = _parser()
    args = parser.parse_args(argv)
    if find_spec("torch") is None:
        parser.error("PyTorch is needed: pip install -e '.[train]'")
    try:
        named = dict.fromkeys(trained_form(form_named(name)) for name in args.forms)
        for folder in (args.out, args.checkpoints):
            folder.mkdir(parents=True, exist_ok=True)
        for rules in named or TRAINED_FORMS:
            _train(rules, args)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from the last checkpoint.", file=sys.stderr)
        return 130
    return 0


def _train(rules: Rules, args: argparse.Namespace) -> None:
    import torch

    from cribbage_qt.ai.training import match, run
    from cribbage_qt.ai.training.networks import Device
    from cribbage_qt.ai.training.trainer import Plan, Trainer, further, responder

    device = Device(args.device or ("cuda" if torch.cuda.is_available() else "cpu"))
    at_once, width = _USUAL["cuda" if device.tensors else "cpu"]
    plan = Plan(args.deals, args.width or width, args.at_once or at_once, seed=args.seed)
    path = args.out / f"{rules.name}.npz"
    if args.respond:
        trainer = responder(path, rules, plan, device)
        run.run(trainer, args.checkpoints / f"{rules.name}-response.pt")
        assert trainer.rival
        share = match.share_of(trainer.judge, trainer.rival, device, args.games, args.seed)
        wins = f"{share.wins:.2%} ± {100 * share.margin:.2f}"
        print(f"{rules.name}: the response wins {wins} of {args.games:,} games")
        return
    trainer = further(path, rules, plan, device) if args.further else Trainer(rules, plan, device)
    run.run(trainer, args.checkpoints / f"{rules.name}{'-further' * args.further}.pt")
    trainer.export(path)
    print(f"{rules.name}: {trainer.dealt:,} deals, in {path}")


if __name__ == "__main__":
    sys.exit(main())
