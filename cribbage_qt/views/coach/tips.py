"""Rules of thumb, each offered when it bears on the move in hand."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.cards import Card, total
from cribbage_qt.engine.scoring import score_play
from cribbage_qt.engine.view import View
from cribbage_qt.views.text.names import card_sign

translate = QCoreApplication.translate

_IN_REACH = 12  # Points that an ordinary hand and its pegging may bring.


def tip(view: View) -> str:
    if view.rules.out_loses:
        return _lowball_tip(view)
    return _throw_tip(view) if view.must_throw else _play_tip(view)


def _lowball_tip(view: View) -> str:
    if not view.must_throw:
        return ""
    return translate(
        "Tips",
        "Every point is against you. Keep cards that are far apart, and no 5. Give the other "
        "player’s crib your pairs and fifteens.",
    )


def _throw_tip(view: View) -> str:
    mine, theirs, rules = view.scores[0], max(view.scores[1:]), view.rules
    skunk_line = max(rules.skunk_lines)
    if mine >= rules.game_hole - _IN_REACH and rules.left_of(view.dealer_at) == 0:
        return translate(
            "Tips",
            "You count first. You need {need}, so keep the cards likeliest to make it: if they "
            "do, the crib is never counted.",
        ).format(need=rules.game_hole - mine)
    if theirs >= rules.game_hole - _IN_REACH and view.dealer:
        return translate(
            "Tips",
            "Your opponent counts first and is nearly out. Low cards give you the best chance to "
            "peg before that.",
        )
    if theirs >= rules.game_hole - 2 * _IN_REACH and mine <= skunk_line:
        return translate(
            "Tips", "Reach {safe} and you are safe from the skunk. You need {need}."
        ).format(safe=skunk_line + 1, need=skunk_line + 1 - mine)
    if any(card.rank == 5 for card in view.hand) and not view.own_crib:
        return translate(
            "Tips",
            "Think twice before giving away a 5. Sixteen cards count ten, and each of them makes "
            "fifteen with it.",
        )
    if rules.thrown == 1:
        if view.own_crib:
            return translate("Tips", "This crib scores for you. A 5 is the best card to give it.")
        return translate("Tips", "This crib scores against you. A king or an ace helps it least.")
    if view.dealer:
        return translate(
            "Tips",
            "The crib is yours, so what you throw still works for you. A pair, a 5, or two cards "
            "that make 5 or 15 do well there.",
        )
    return translate(
        "Tips",
        "The crib is your opponent’s. Cards far apart, such as a king and a 9 or lower, help it "
        "least.",
    )


def _play_tip(view: View) -> str:
    cards, count = view.playable, total(view.pile)
    if len({card.rank for card in cards}) < 2:
        return ""

    def first(*counts: int) -> Card | None:
        quiet = (card for card in cards if not score_play((*view.pile, card)).points)
        found = [card for card in quiet if count + card.value in counts]
        return found[0] if 0 < len(found) < len(cards) else None  # Or there is no choice.

    if not count and (card := first(4, 3, 2, 1)):
        text = translate("Tips", "A lead under 5, such as your {card}, cannot be made 15.")
    elif card := first(21):
        text = translate(
            "Tips",
            "Think twice before leaving the count on 21, as your {card} would. Any ten or court "
            "card then makes 31 for 2.",
        )
    elif card := first(5):
        text = translate(
            "Tips",
            "Think twice before leaving the count on 5, as your {card} would. Any ten or court "
            "card then makes 15 for 2.",
        )
    else:
        return ""
    return text.format(card=card_sign(card))
