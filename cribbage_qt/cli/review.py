"""`cribbage-qt review`: grade a record's decisions, and tell its luck from its skill."""

import argparse
import json
from pathlib import Path
from textwrap import fill, indent

from cribbage_qt.analysis.explanations import game_verdict, reasons
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.analysis.marks import Mark
from cribbage_qt.analysis.reasons import explain
from cribbage_qt.analysis.review import Review, review
from cribbage_qt.analysis.review.findings import REVIEWED, Graded
from cribbage_qt.cli import records
from cribbage_qt.engine.cards import names, spell
from cribbage_qt.engine.events import Won
from cribbage_qt.engine.formats.fields import Json
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import decisions, replay

_VOICE = Voice()
_WIDTH, _INDENT = 88, " " * 8


configure = records.configure


def run(args: argparse.Namespace) -> int:
    return records.for_each(args, _tell)


def _tell(path: Path, record: Record, as_json: bool) -> None:
    found = review(record)
    said = _reasons(record, found)
    if as_json:
        print(json.dumps({"file": str(path)} | _as_json(found, said)))
    else:
        _print_review(path, record, found, said)


def _reasons(record: Record, found: Review) -> dict[Graded, str]:
    """For each decision that was not the best: why another was better."""
    moves, said = list(decisions(record)), {}
    for decision in found.decisions:
        if decision.mark > Mark.BEST:
            advice = explain(moves[decision.number].view)
            reason = reasons.compare(advice, decision.chosen)
            said[decision] = f"Holding {spell(advice.view.hand)}. {reason}"
    return said


def _as_json(found: Review, said: dict[Graded, str]) -> Json:
    return {
        "start": found.start,
        "end": found.end,
        "finished": found.finished,
        "loss": found.loss,
        "luck": found.luck,
        "card_split": found.cards._asdict(),
        "left_over": found.left_over,
        "decisions": [
            {
                "deal": d.deal,
                "player": d.player,
                "kind": d.kind,
                "chosen": _move(d, names(d.chosen)),
                "best": _move(d, names(d.best)),
                "win": d.win,
                "loss": d.loss,
                "points": d.points,
                "mark": d.mark.name.lower(),
                "reason": said.get(d),
            }
            for d in found.decisions
        ],
        "miscounts": [
            {
                "deal": m.deal,
                "player": m.player,
                "points": m.taken,
                "cost": m.points,
                "loss": m.loss,
            }
            for m in found.miscounts
        ],
        "chances": [{"deal": m.deal, "step": m.step, "win": m.chance} for m in found.moments],
    }


def _move(decision: Graded, cards: list[str]) -> list[str] | str:
    """As in the bot protocol: a throw is a list, and a card stands alone."""
    return cards if decision.kind == "throw" else cards[0]


def _print_review(path: Path, record: Record, found: Review, said: dict[Graded, str]) -> None:
    named = records.Names(record)
    players, own = named.seats, named.seats[REVIEWED]
    print(named.heading(path))
    if own != "You":
        print(f"The verdict speaks to {own}.")
    whose = "Your chance" if own == "You" else f"{own}’s chance"
    width = max(map(len, players))
    graded = {decision.moment: decision for decision in found.decisions}
    miscounts = {miscount.moment: miscount for miscount in found.miscounts}
    for number, moment in enumerate(found.moments):
        if number and moment.deal != found.moments[number - 1].deal:
            chance = _VOICE.odds(found.moments[number - 1].chance)
            print(f"\nDeal {moment.deal}, dealt by {players[moment.player]}. {whose}: {chance}")
        who = f"  {players[moment.player]:{width}}"
        if decision := graded.get(number):
            print(f"{who}  {_line(decision)}")
            if decision in said:
                print(indent(fill(said[decision], _WIDTH), _INDENT))
        elif missed := miscounts.get(number):
            points = "1 point" if missed.points == 1 else f"{missed.points} points"
            cost = f"{points} ({_VOICE.percent(missed.loss)}); muggins took {missed.taken}"
            print(f"{who}  {'count':11}  {_VOICE.mark(missed.mark):8}  gave away {cost}")
    for event in replay(record)[1][-1:]:
        if isinstance(event, Won):
            print(f"\n{named.result(event)}")
    parts = game_verdict.luck_parts(found, _VOICE)
    split = ", ".join(f"{name.lower()} {_VOICE.swing(share)}" for name, share in parts)
    print(f"\n{game_verdict.start_and_end(found, _VOICE)}".replace("−", "-"))
    print(f"{game_verdict.verdict(found, players[1], _VOICE)}\nLuck: {split}.\n".replace("−", "-"))


def _line(decision: Graded) -> str:
    line = f"{decision.kind:5} {spell(decision.chosen):5}  {_VOICE.mark(decision.mark):8}"
    if decision.mark is Mark.BEST:
        return line.rstrip()
    cost = _VOICE.cost(decision.win, decision.grade)
    return f"{line}  gave away {cost}; better {spell(decision.best)}"
