"""`cribbage-qt replay`: check records and tell their story."""

import argparse
import json
from pathlib import Path

from cribbage_qt.cli import records
from cribbage_qt.engine import events
from cribbage_qt.engine.calls import play_call
from cribbage_qt.engine.cards import spell
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import replay

_REASONS = {
    Source.HEELS: "his heels",
    Source.GO: "the go",
    Source.LAST_CARD: "last card",
    Source.HAND: "the hand",
    Source.CRIB: "the crib",
    Source.MUGGINS: "muggins",
    Source.FOR_LAST: "three for last",
    Source.FALSE_CALL: "a false call of muggins",
    Source.REAL_CARDS: "pegged",
}


configure = records.configure


def run(args: argparse.Namespace) -> int:
    return records.for_each(args, _tell)


def _tell(path: Path, record: Record, as_json: bool) -> None:
    game, story = replay(record)
    if as_json:
        result = {"file": str(path), "scores": game.scores, "back_pegs": game.back_pegs}
        skunks = story[-1].skunks if story and isinstance(story[-1], events.Won) else None
        ending = {"skunk": game.skunk, "skunks": skunks or (0,) * record.rules.sides}
        print(json.dumps(result | {"winner": game.winner} | ending))
        return
    names = records.Names(record)
    print(names.heading(path))
    for event in story:
        print(_line(event, names))
    if game.winner is None:
        scores = (f"{side} {score}" for side, score in zip(names.sides, game.scores, strict=True))
        print(f"\nUnfinished: {', '.join(scores)}")


def _line(event: Event, names: records.Names) -> str:
    players = names.seats
    match event:
        case events.Dealt(number, dealer, hands):
            held = (
                f"\n  {who}: {spell(sorted(h))}" for who, h in zip(players, hands, strict=True) if h
            )
            return f"\nDeal {number}, dealt by {players[dealer]}{''.join(held)}"
        case events.Threw(player, cards):
            return f"  {players[player]}: {spell(cards)} to the crib"
        case events.Turned(starter):
            return f"  Starter: {starter}"
        case events.Played(player, card, count):
            return f"  {players[player]}: {card}, count {count}"
        case events.SaidGo(player):
            return f"  {players[player]}: go"
        case events.Restarted():
            return "  The count starts again"
        case events.Shown(player, crib, cards, starter):
            what = "crib" if crib else "hand"
            return f"  {players[player]}: {what} {spell(sorted(cards))} with {starter}"
        case events.Claimed(player, points):
            return f"    {players[player]} claims {points}"
        case events.Checked(player, call):
            return f"    {players[player]}: " + (
                f"muggins, {call}" if event.is_called else "agreed"
            )
        case events.Counted(_, count, claim):
            return f"    {count.call}" + ("" if claim is None else f" (claimed {claim})")
        case events.Scored(player, _, source, points, _, after, _, combos):
            reason = _REASONS.get(source) or play_call(combos).lower() or "as claimed"
            return f"    {players[player]} +{points} to {after}: {reason}"
        case events.Won():
            return f"\n{names.result(event)}"
