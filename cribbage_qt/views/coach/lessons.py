"""The guided game: each part of cribbage, taught as it comes up on the table."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine import events
from cribbage_qt.engine.calls import play_call
from cribbage_qt.engine.cards import total
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.scoring import score_play
from cribbage_qt.model.prompt import Waiting
from cribbage_qt.model.table_state import TableState
from cribbage_qt.views.text.names import card_sign
from cribbage_qt.views.widgets.note_panel import Note

translate = QCoreApplication.translate

# A game from this seed is the guided one. Its first hands have plain throws and much to count.
SEED = "guided game 2498"
_LAST_TAUGHT_DEAL = 3


def lesson(table: TableState, waiting: Waiting) -> Note | None:
    """The lesson for this moment. After a few deals only the end of the game is left to teach."""
    if waiting is Waiting.OVER:
        return Note(
            translate("Lessons", "The end"),
            translate(
                "Lessons",
                "The game stops the moment a peg reaches 121. A loser who has not passed the "
                "skunk line, marked S after hole 90, is skunked.\n\nThat is all of cribbage. "
                "Enjoy your next game!",
            ),
        )
    if table.number > _LAST_TAUGHT_DEAL:
        return None
    if not table.number and waiting is Waiting.DEAL:
        return _board()
    if not table.number:
        return Note(
            translate("Lessons", "Welcome"),
            translate(
                "Lessons",
                "Cribbage is a race to 121 points, pegged on the board above. You are red, on "
                "the bottom track.\n\nFirst cut for deal: click any card. The lower card deals.",
            ),
        )
    if table.shown:
        return _show(table, table.shown)
    return _throw(table) if table.starter is None else _play(table, waiting)


def _throw(table: TableState) -> Note:
    if table.dealer == table.bottom:
        whose = translate("Lessons", "You deal, so this crib will score for you.")
    else:
        whose = translate(
            "Lessons", "Your opponent deals, so give this crib your least useful cards."
        )
    text = translate(
        "Lessons",
        "Each player throws two cards into the crib, an extra hand for the dealer. {whose}\n\n"
        "Keep four that go together: cards that add up to 15, pairs, and runs such as 6, 7, 8. "
        "Court cards count 10, and the ace 1. If in doubt, press Hint.",
    )
    return Note(translate("Lessons", "The throw"), text.format(whose=whose))


def _play(table: TableState, waiting: Waiting) -> Note:
    title, count = translate("Lessons", "The play"), total(table.pile)
    jumps = [event for event in table.news if isinstance(event, events.Scored)]
    cards = table.playable
    best = max(cards, key=lambda card: score_play((*table.pile, card)).points, default=None)
    said_go = any(isinstance(event, events.SaidGo) for event in table.news)
    if waiting is Waiting.SHOW:
        text = translate(
            "Lessons",
            "All eight cards are down. The last card scores 1, or 2 if it makes 31.\n\nNow each "
            "player takes back their four cards for the show.",
        )
    elif not said_go and best and (combos := score_play((*table.pile, best)).combos):
        text = translate(
            "Lessons",
            "You can score! The count is {count}, and your {card} scores: {call}.\n\nMaking the "
            "count 15 or 31 scores 2. So does pairing the last card. A run of three or more, in "
            "any order, scores 1 a card.",
        ).format(count=count, card=card_sign(best), call=play_call(combos, translate).lower())
    elif any(isinstance(event, events.SaidGo | events.Restarted) for event in table.news):
        title = translate("Lessons", "Go")
        text = translate(
            "Lessons",
            "The count may not pass 31. A player who cannot play says “go”, and the other plays "
            "on if able. The last to play scores 1, or 2 for exactly 31.\n\nThen the count starts "
            "again from 0.",
        )
    elif jumps:
        return _board()
    elif len(table.spent + table.pile) < 2:
        text = translate(
            "Lessons",
            "The card turned up on the deck is the starter. It will count in every hand later."
            "\n\nNow take turns to lay a card, adding up the count as you go. Click a card, or "
            "drag it up. Try to make 15 or 31, a pair or a run.",
        )
    else:
        text = translate(
            "Lessons",
            "None of your cards scores now, so lay any that keeps the count within 31."
            "\n\nIf you can, avoid leaving the count on 5 or 21.",
        )
    return Note(title, text)


def _board() -> Note:
    return Note(
        translate("Lessons", "The board"),
        translate(
            "Lessons",
            "Points are pegged at once. Each player has two pegs, and the back one leaps over the "
            "front one, so the gap between them shows the latest score.\n\nThe track runs out to "
            "the right, and back to the game hole.",
        ),
    )


def _show(table: TableState, shown: events.Shown) -> Note:
    if shown.crib:
        text = translate(
            "Lessons",
            "Last, the dealer counts the crib: the four cards that you both threw, with the "
            "starter.\n\nThen the deal, and the crib, pass to the other player.",
        )
        return Note(translate("Lessons", "The crib"), text)
    if shown.seat == table.dealer and table.number > 1:
        text = translate(
            "Lessons",
            "The dealer’s hand is counted second. Near the end that matters: the other player, "
            "called pone, may reach 121 first.",
        )
    else:
        text = translate(
            "Lessons",
            "Each hand is counted with the starter. Every set of cards that adds up to 15 scores "
            "2, each pair 2, and each run 1 a card. A card can be used again and again.\n\nEach "
            "number called is the total so far. Point at a part of the count to light its cards.",
        )
    kinds = {combo.kind for combo in table.counted.count.combos} if table.counted else set()
    if Kind.FLUSH in kinds:
        text += "\n\n" + translate(
            "Lessons", "Four cards of one suit in the hand are a flush, for 4."
        )
    if Kind.NOBS in kinds:
        text += "\n\n" + translate(
            "Lessons", "The jack of the starter’s suit is “his nobs”, for 1."
        )
    return Note(translate("Lessons", "The show"), text)
