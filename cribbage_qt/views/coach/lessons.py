"""The guided game: each part of cribbage, taught as it comes up on the table."""

from itertools import combinations
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine import events
from cribbage_qt.engine.calls import hand_parts, play_call
from cribbage_qt.engine.cards import Cards, total
from cribbage_qt.engine.combos import Kind
from cribbage_qt.engine.scoring import count_kept, score_play
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.model.game.table_state import TableState
from cribbage_qt.views.table.snapshot import Hole, Landmark, Pointer
from cribbage_qt.views.text.names import card_sign, card_signs
from cribbage_qt.views.widgets.note_panel import Note

translate = QCoreApplication.translate

# A game from this seed is the guided one. Its first hands have plain throws and much to count.
SEED = "guided game 2498"
_LAST_TAUGHT_DEAL = 3
_COSTLY = 4  # Sure points that a throw gives up.


class Lesson(NamedTuple):
    note: Note
    pointer: Pointer | None = None  # The gist of it, on the table.


def lesson(table: TableState, waiting: Waiting) -> Lesson | None:
    """The lesson for this moment. After a few deals only the end of the game is left to teach."""
    if waiting is Waiting.OVER:
        text = translate(
            "Lessons",
            "The game stops the moment a peg reaches 121. A loser who has not passed the skunk "
            "line, marked S after hole 90, is skunked.\n\nThat is all of cribbage. Enjoy your "
            "next game!",
        )
        return Lesson(Note(translate("Lessons", "The end"), text))
    if table.number > _LAST_TAUGHT_DEAL:
        return None
    if not table.number and waiting is Waiting.DEAL:
        words = translate("Lessons", "The game hole. Get here first, and you win.")
        return Lesson(_board(), Pointer(words, Hole(0, table.rules.game_hole)))
    if not table.number:
        text = translate(
            "Lessons",
            "Cribbage is a race to 121 points, pegged on the board above. Your pegs are the red "
            "ones.\n\nFirst cut for deal: click any card. The lower card deals.",
        )
        words = translate("Lessons", "Your red pegs start here.")
        return Lesson(Note(translate("Lessons", "Welcome"), text), Pointer(words, Hole(0, 0)))
    if table.shown:
        return _show(table, table.shown)
    if waiting is Waiting.STARTER:
        text = translate("Lessons", "Cut the deck, and the dealer turns up a card: the starter.")
        return Lesson(Note(translate("Lessons", "The starter"), text))
    return _throw(table) if table.starter is None else _play(table, waiting)


def against_throw(table: TableState, thrown: Cards) -> Lesson | None:
    """What to say to a beginner whose throw breaks up a far better hand."""
    hand = table.hands[table.bottom]
    best = max(
        combinations(sorted(hand), table.rules.kept), key=lambda kept: count_kept(kept).points
    )
    most = count_kept(best).points
    left = count_kept(tuple(card for card in hand if card not in thrown)).points
    if table.number > _LAST_TAUGHT_DEAL or most - left < _COSTLY:
        return None
    text = translate(
        "Lessons",
        "{cards} go together: they score {most} whatever the starter is. Throw {thrown}, and the "
        "four that you keep are sure of only {left}.",
    ).format(cards=card_signs(best), most=most, thrown=card_signs(sorted(thrown)), left=left)
    words = translate("Lessons", "Keep these four together: they score {most} already.")
    note = Note(translate("Lessons", "Wait a moment"), text)
    return Lesson(note, Pointer(words.format(most=most), best, alone=True))


def _throw(table: TableState) -> Lesson:
    if table.dealer == table.bottom:
        whose = translate("Lessons", "You deal, so this crib will score for you.")
        words = translate("Lessons", "Two of your cards go here. This crib is yours.")
    else:
        whose = translate(
            "Lessons", "Your opponent deals, so give this crib your least useful cards."
        )
        words = translate("Lessons", "Two of your cards go here. This crib scores against you.")
    text = translate(
        "Lessons",
        "Each player throws two cards into the crib, an extra hand for the dealer. {whose}\n\n"
        "Keep four that go together: cards that add up to 15, pairs, and runs such as 6, 7, 8. "
        "Court cards count 10, and the ace 1. If in doubt, press Hint.",
    )
    note = Note(translate("Lessons", "The throw"), text.format(whose=whose))
    return Lesson(note, Pointer(words, Landmark.CRIB))


def _play(table: TableState, waiting: Waiting) -> Lesson:
    title, count = translate("Lessons", "The play"), total(table.pile)
    if waiting is Waiting.SHOW:
        text = translate(
            "Lessons",
            "All eight cards are down. The last card scores 1, or 2 if it makes 31.\n\nNow each "
            "player takes back their four cards for the show.",
        )
        return Lesson(Note(title, text), _latest_jump(table))
    if table.number == 1 and (turn := len(table.laid_by(table.bottom))) < 2:
        return _count(table) if turn else _starter(table)
    said_go = any(isinstance(event, events.SaidGo) for event in table.news)
    if not said_go and (chance := _chance_to_score(table)):
        text = translate(
            "Lessons",
            "You can score! The count is {count}. {chance}\n\nMaking the count 15 or 31 scores 2. "
            "So does pairing the last card. A run of three or more, in any order, scores 1 a card.",
        )
        return Lesson(Note(title, text.format(count=count, chance=chance.words)), chance)
    if any(isinstance(event, events.SaidGo | events.Restarted) for event in table.news):
        text = translate(
            "Lessons",
            "The count may not pass 31. A player who cannot play says “go”, and the other plays "
            "on if able. The last to play scores 1, or 2 for exactly 31.\n\nThen the count starts "
            "again from 0.",
        )
        words = translate("Lessons", "Nobody can go past 31. Then it starts again from 0.")
        return Lesson(Note(translate("Lessons", "Go"), text), Pointer(words, Landmark.COUNT))
    if jump := _latest_jump(table):
        return Lesson(_board(), jump)
    text = translate(
        "Lessons",
        "None of your cards scores now, so lay any that keeps the count within 31."
        "\n\nIf you can, avoid leaving the count on 5 or 21.",
    )
    return Lesson(Note(title, text))


def _starter(table: TableState) -> Lesson:
    text = translate(
        "Lessons",
        "The card turned up on the deck is the starter. It will count in every hand later.\n\n"
        "Now take turns to lay a card, adding them up as you go: that total is the count. Click a "
        "card, or drag it up.",
    )
    words = translate("Lessons", "The starter: later, a fifth card for every hand.")
    note = Note(translate("Lessons", "The starter"), _with_chance(text, table))
    return Lesson(note, Pointer(words, Landmark.DECK))


def _count(table: TableState) -> Lesson:
    text = translate(
        "Lessons",
        "The count is what the cards laid add up to, and it may not pass 31. Making it 15 or 31 "
        "scores 2, and so does pairing the last card. A run scores 1 a card.",
    )
    sum_ = "\xa0+\xa0".join(str(card.value) for card in table.pile)
    words = translate("Lessons", "The count: {sum}. Try for 31.")
    if total(table.pile) < 15:
        words = translate("Lessons", "The count: {sum}. Try for 15 or 31.")
    note = Note(translate("Lessons", "The count"), _with_chance(text, table))
    return Lesson(note, Pointer(words.format(sum=sum_ or 0), Landmark.COUNT))


def _with_chance(text: str, table: TableState) -> str:
    chance = _chance_to_score(table)
    return f"{text}\n\n{chance.words}" if chance else text


def _chance_to_score(table: TableState) -> Pointer | None:
    best = max(table.playable, key=lambda c: score_play((*table.pile, c)).points, default=None)
    if best is None or not (combos := score_play((*table.pile, best)).combos):
        return None
    words = translate("Lessons", "Your {card} scores: {call}.")
    call = play_call(combos, translate).lower()
    return Pointer(words.format(card=card_sign(best), call=call), (best,))


def _latest_jump(table: TableState) -> Pointer | None:
    jumps = [event for event in table.news if isinstance(event, events.Scored)]
    if not jumps:
        return None
    words = translate("Lessons", "The back peg leapt ahead, to {score}.")
    return Pointer(words.format(score=jumps[-1].after), Hole(jumps[-1].side, jumps[-1].after))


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


def _show(table: TableState, shown: events.Shown) -> Lesson:
    title = translate("Lessons", "The show")
    pointer = Pointer(translate("Lessons", "The starter counts too."), (shown.starter,))
    if shown.crib:
        title = translate("Lessons", "The crib")
        text = translate(
            "Lessons",
            "Last, the dealer counts the crib: the four cards that you both threw, with the "
            "starter.\n\nThen the deal, and the crib, pass to the other player.",
        )
        pointer = Pointer(translate("Lessons", "The four cards that were thrown."), shown.cards)
    elif shown.seat == table.dealer and table.number > 1:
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
    rarities = _rarities(table.counted) if table.counted else []
    text = "\n\n".join((text, *(one.words for one in rarities)))
    return Lesson(Note(title, text), rarities[0] if rarities else pointer)


def _rarities(counted: events.Counted) -> list[Pointer]:
    """The parts of a count whose names a beginner will not know."""
    runs = [combo for combo in counted.count.combos if combo.kind is Kind.RUN]
    found = []
    for part in hand_parts(counted.count.combos, translate):
        if part.kind is Kind.RUN and len(runs) == 2:
            words = translate(
                "Lessons",
                "A double run: one run with each card of the pair. {run} + {run}, and 2 for the "
                "pair, is {points}.",
            )
        elif part.kind is Kind.RUN and len(runs) > 2:
            words = translate(
                "Lessons", "These make {runs} different runs of three. With the pairs, {points}."
            )
        elif part.kind is Kind.FLUSH:
            words = translate("Lessons", "These cards of one suit are a flush, for {points}.")
        elif part.kind is Kind.NOBS:
            words = translate("Lessons", "The jack of the starter’s suit is “his nobs”, for 1.")
        else:
            continue
        run = runs[0].points if runs else 0
        found.append(Pointer(words.format(run=run, runs=len(runs), points=part.points), part.cards))
    return found
