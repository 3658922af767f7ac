"""Rules of thumb, each offered when it bears on the move in hand."""

from collections.abc import Callable

from cribbage_qt.engine.calls import Translate, english
from cribbage_qt.engine.cards import Card, total
from cribbage_qt.engine.scoring import score_play
from cribbage_qt.engine.view import View

# By the cards in a hand: the points that an ordinary one and its pegging may bring.
_IN_REACH = {4: 12, 3: 7}


def tip(view: View, translate: Translate = english, sign: Callable[[Card], str] = str) -> str:
    if view.rules.out_loses:
        return _lowball_tip(view, translate) if view.must_throw else ""
    if view.must_throw:
        return _endgame_tip(view, translate) or _crib_tip(view, translate)
    return _play_tip(view, translate, sign)


def _lowball_tip(view: View, translate: Translate) -> str:
    if view.own_crib:
        return translate(
            "Tips",
            "Every point is against you, and the crib is yours too. Keep cards that are far "
            "apart, and throw two that make no pair or fifteen.",
        )
    return translate(
        "Tips",
        "Every point is against you. Keep cards that are far apart, and no 5. Give the other "
        "player’s crib your pairs and fifteens.",
    )


def _endgame_tip(view: View, translate: Translate) -> str:
    rules, mine = view.rules, view.scores[0]
    reach, skunk_line = _IN_REACH[rules.kept], max(rules.skunk_lines)
    show = rules.round_from(view.dealer_at)
    earlier = [rules.side_of(place) for place in show[: show.index(0)]]  # Side 0 is mine.
    if not earlier and mine >= rules.game_hole - reach:
        return translate(
            "Tips",
            "You count first. You need {need}, so keep the cards likeliest to make it: if they "
            "do, the crib is never counted.",
        ).format(need=rules.game_hole - mine)
    if any(side and view.scores[side] >= rules.game_hole - reach for side in earlier):
        return translate(
            "Tips",
            "An opponent who is nearly out counts before you. Low cards give you the best chance "
            "to peg before that.",
        )
    if max(view.scores[1:]) >= rules.game_hole - 2 * reach and mine <= skunk_line:
        text = translate("Tips", "Reach {safe} and you are safe from the skunk. You need {need}.")
        if rules.one_count:
            text = translate(
                "Tips", "Reach {safe} and you are safe from the lurch. You need {need}."
            )
        return text.format(safe=skunk_line + 1, need=skunk_line + 1 - mine)
    return ""


def _crib_tip(view: View, translate: Translate) -> str:
    if any(card.rank == 5 for card in view.hand) and not view.own_crib:
        return translate(
            "Tips",
            "Think twice before giving away a 5. Sixteen cards count ten, and each of them makes "
            "fifteen with it.",
        )
    if view.rules.thrown == 1:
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


def _an_opponent_replies(view: View) -> bool:
    """Whether the next player who still holds a card is on another side."""
    rules = view.rules
    holders = (place for place in rules.round_from(0) if view.laid_by.count(place) < rules.kept)
    return rules.side_of(next(holders)) != 0


def _play_tip(view: View, translate: Translate, sign: Callable[[Card], str]) -> str:
    cards, count = view.playable, total(view.pile)
    if len({card.rank for card in cards}) < 2 or not _an_opponent_replies(view):
        return ""

    def first(*counts: int) -> Card | None:
        quiet = (card for card in cards if not score_play((*view.pile, card)).points)
        found = [card for card in quiet if count + card.value in counts]
        return found[0] if 0 < len(found) < len(cards) else None  # Or there is no choice.

    if not count and (card := first(4, 3, 2, 1)):
        text = translate(
            "Tips", "A lead under 5, such as your {card}, cannot be made 15 by the next card."
        )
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
    return text.format(card=sign(card))
