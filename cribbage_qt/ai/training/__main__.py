"""`python -m cribbage_qt.ai.training`: rebuild Hard's tables."""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from cribbage_qt.ai.evaluation import tables


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        "python -m cribbage_qt.ai.training", description="Rebuild Hard's tables from nothing."
    )
    parser.add_argument("--seed", type=int, default=1, help="for the simulated deals (default 1)")
    parser.add_argument(
        "--out", type=Path, default=tables.FOLDER, help="the tables' folder (default: Hard's own)"
    )
    parser.add_argument(
        "--checkpoints",
        type=Path,
        default=Path("build/checkpoints"),
        help="a folder for 1 GB of work in progress, reused if there (default: %(default)s)",
    )
    args = parser.parse_args(argv)
    if args.seed < 0:
        parser.error("the seed must not be negative")
    if find_spec("numba") is None:
        parser.error("Numba is needed: pip install -e '.[tables]'")

    from cribbage_qt.ai.training.build import build

    try:
        for folder in (args.out, args.checkpoints):
            folder.mkdir(parents=True, exist_ok=True)
        build(args.out, args.checkpoints, args.seed)
    except OSError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from the last checkpoint.", file=sys.stderr)
        return 130
    print(f"The tables are in {args.out}. {args.checkpoints} can be deleted.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
