"""`python -m cribbage_qt.ai.training.forms`: rebuild the tables of the other forms."""

import argparse
from pathlib import Path

import numpy as np

from cribbage_qt.ai.any_form.form_tables import FOLDER
from cribbage_qt.ai.any_form.short_game import plays_as_standard
from cribbage_qt.ai.training.forms.build import HANDS, build
from cribbage_qt.engine.rules import FORMS


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the tables of the other forms.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hands", type=int, default=HANDS, help="dealt in the last round")
    parser.add_argument("--out", type=Path, default=FOLDER)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for rules in FORMS.values():
        if not plays_as_standard(rules):
            built = build(rules, args.seed, args.hands)._asdict()
            arrays = {name: array.astype(np.float32) for name, array in built.items()}
            np.savez_compressed(args.out / f"{rules.name}.npz", allow_pickle=False, **arrays)
            print(f"Built {rules.name}", flush=True)


if __name__ == "__main__":
    main()
