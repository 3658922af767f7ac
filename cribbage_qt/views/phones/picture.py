"""A table's snapshot as plain data and words for a phone's page, which holds no rules."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QTextDocumentFragment

from cribbage_qt.engine.cards import Card, names
from cribbage_qt.engine.own_count import KINDS, claimed
from cribbage_qt.engine.scoring import BEST_HAND
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.stored.settings import Preferences
from cribbage_qt.views.art.board import BoardStyle
from cribbage_qt.views.club import board_words
from cribbage_qt.views.phones.art import hole_at
from cribbage_qt.views.table import table_words
from cribbage_qt.views.table.keypad import CARD_SCORES
from cribbage_qt.views.table.playback import Playback
from cribbage_qt.views.table.poses import in_order
from cribbage_qt.views.text import corrections

translate = QCoreApplication.translate
Json = dict[str, Any]

_STEPS = (Waiting.STARTER, Waiting.SHOW, Waiting.DEAL, Waiting.OVER)


def picture(playback: Playback, style: BoardStyle, now: Preferences) -> Json:
    """It is made from what the seat's own feed has told, and so has no other's hidden card."""
    snapshot, players = playback.scene.snapshot, playback.players
    table, words, marks = snapshot.state, snapshot.words, snapshot.marks
    rules, me, shown = table.rules, table.bottom, table.shown
    real_cards, dealing = table.seating.real_cards, snapshot.dealing is not None or snapshot.cut

    def sort(cards: Iterable[Card]) -> list[str]:
        return names(in_order(tuple(cards), now.sort))

    def seat(n: int) -> Json:
        side, others = rules.side_of(n), n != me and not (dealing or shown or real_cards)
        return {
            "seat": n,
            "side": side,
            "name": players.side(side) if real_cards else players.full[n],
            "score": table.scores[side],
            "jump": table_words.last_jump(table, side),
            "role": board_words.role(table, players, side)
            if real_cards
            else table_words.role_of(table, n),
            "turn": snapshot.turn == n,
            "cards": (sort(table.held(n)) or ["back"] * table.holds(n)) if others else [],
            "pegs": [
                hole_at(style, side, hole)
                for hole in _holes(table.back_pegs[side], table.scores[side])
            ],
        }

    def row(cards: Iterable[Card]) -> list[Json]:
        laid = {one.card: one.seat for one in table.laid}
        return [
            {"card": str(one), "by": players.who(laid[one]), "mine": laid[one] == me}
            for one in cards
        ]

    seats = range(rules.sides) if real_cards else rules.round_from(rules.left_of(me, -1))
    cut = snapshot.cut.latest if snapshot.cut and not snapshot.cut.picked else ()
    finished = table.counts[: snapshot.tally] if snapshot.tally is not None else ()
    told: Json = {
        "seats": list(map(seat, seats)),
        "hand": [] if dealing or shown or table.won else sort(table.held(me)),
        "starter": str(table.starter or ""),
        "spent": row(table.spent),
        "pile": row(table.pile)
        or [{"card": str(c.card), "by": players.who(c.seat), "mine": c.seat == me} for c in cut],
        "shown": sort(shown.cards) if shown else [],
        "counts": [
            {
                "title": players.hand(one.shown.seat, one.shown.crib),
                "points": one.count.points,
                "cards": sort(one.shown.cards),
            }
            for one in finished
        ],
        "lit": names(marks.lit),
        "glow": marks.glow.value,
        "countTitle": words.count_title,
        "count": words.count,
        "crib": "" if real_cards else words.crib,
        "standing": words.standing,
        "headline": QTextDocumentFragment.fromHtml(words.headline).toPlainText(),
        "prompt": "\n".join(filter(None, (words.prompt, words.correction))),
        "result": words.result,
        "detail": [words.result_detail, *(words.ending.lines() if words.ending else ())],
        "ask": _ask(playback),
    }
    if real_cards:
        said = board_words.said(table, playback.prompt, players)
        told |= {"headline": said.headline, "prompt": said.detail, "result": "", "standing": ""}
    elif told["ask"] and (how := _how(playback.prompt.waiting, rules.thrown)):
        told["prompt"] = how
    return told


def _holes(back: int, front: int) -> tuple[int, int]:
    return back if front else -1, front


def _how(waiting: Waiting, thrown: int) -> str:
    """In place of the words for a mouse."""
    return {
        Waiting.THROW: translate("Phone", "Tap %Ln card(s), or drag up.", "", thrown),
        Waiting.PLAY: translate("Phone", "Your turn. Tap a card twice, or drag it up."),
        Waiting.STARTER: translate("Phone", "Cut the deck."),
        Waiting.CLAIM: translate("Phone", "Give the total, or tap the cards of each combination."),
    }.get(waiting, "")


def _ask(playback: Playback) -> Json | None:
    """What may be done now: every legal move, and the words on its button."""
    table, prompt, waiting = playback.state, playback.prompt, playback.waiting
    button = table_words.button_text(table, prompt)
    if table.seating.real_cards:
        doubts = {n: doubt for n in range(BEST_HAND + 1) if (doubt := board_words.doubt(n))}
        button = board_words.said(table, prompt, playback.players).button
        return {
            "kind": "board",
            "button": button,
            "most": BEST_HAND * (not table.won),
            "doubts": doubts,
        }
    if (
        prompt.waiting is Waiting.THROW
        and playback.scene.snapshot.dealing is None
        and table.held(table.bottom)
    ):
        if table.bottom in table.have_thrown:
            return None
        return {
            "kind": "cards",
            "button": button,
            "take": table.rules.thrown,
            "cards": names(table.held(table.bottom)),
        }
    if waiting is Waiting.PLAY:
        button = translate("Phone", "Play")
        return {
            "kind": "cards",
            "button": button,
            "take": 1,
            "cards": names(table.playable),
            "plays": True,
        }
    if waiting is Waiting.CUT:
        return {"kind": "cut", "button": translate("Table", "Cut for deal")}
    if waiting in (Waiting.PEG, Waiting.CLAIM, Waiting.CALL):
        return _ask_for_a_total(playback, button)
    return {"kind": "step", "button": button} if waiting in _STEPS and button else None


def _ask_for_a_total(playback: Playback, button: str) -> Json:
    """The `usual` total needs no key: nothing for a card of one's own, or what another claims."""
    table, found = playback.state, playback.own_count
    usual = table.claimed.points if table.claimed else None if table.shown else 0
    kinds = corrections.kind_names()
    return {
        "kind": "total",
        "button": translate("Phone", "Agreed")
        if table.claimed
        else button or translate("Phone", "Claim"),
        "other": translate("Phone", "Muggins!") if table.claimed else translate("Phone", "Claim"),
        "usual": usual,
        "keys": [] if table.shown else [points for points in CARD_SCORES if points != usual],
        "most": BEST_HAND,
        "kinds": {kind.name.lower(): kinds[kind] for kind in KINDS} if table.shown else {},
        "found": corrections.listed(found) if table.shown else "",
        "sum": claimed(found) if found and table.shown else None,
    }
