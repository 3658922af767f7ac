"""What is tabled for each form, read when first wanted. `ai.training.forms` builds it."""

from functools import cache
from typing import NamedTuple

import numpy as np

from cribbage_qt.ai.any_form.quick_pegger import QuickPegger
from cribbage_qt.ai.any_form.race_home import RaceHome
from cribbage_qt.ai.evaluation import tables
from cribbage_qt.ai.evaluation.ranks import Floats
from cribbage_qt.engine.rules import Rules

FOLDER = tables.FOLDER / "forms"


class FormTables(NamedTuple):
    """How good players play a form against each other. Holdings number from 0 by size."""

    keeps: Floats  # [turn, holding]: how likely given cards of those ranks are to be kept
    cribs: Floats  # [turn, holding]: the same for the cards that join that turn's throw
    flushes: Floats  # [turn]: the share of hands kept that are of one suit
    pegging: Floats  # [turn, holding kept, side]: the mean points in the play
    traits: Floats  # For `QuickPegger`.
    spreads: Floats  # For `RaceHome`.


@cache
def of(rules: Rules) -> FormTables:
    with np.load(FOLDER / f"{rules.name}.npz", allow_pickle=False) as file:
        return FormTables(**{name: array.astype(float) for name, array in file.items()})


@cache
def pegger(rules: Rules) -> QuickPegger:
    return QuickPegger(rules, tables.piles(), of(rules).traits)


@cache
def race_home(rules: Rules) -> RaceHome:
    return RaceHome(rules, of(rules).spreads)
