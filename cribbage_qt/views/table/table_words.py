"""The text on the cloth: what has just happened, and what to do next."""

from dataclasses import replace
from html import escape

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine import events
from cribbage_qt.engine.calls import hand_parts, phrases
from cribbage_qt.engine.cards import total
from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.events import Source
from cribbage_qt.engine.match import Match
from cribbage_qt.engine.record import PERSON, Record
from cribbage_qt.model.game_model import Waiting
from cribbage_qt.views.table import score_reasons
from cribbage_qt.views.table.picture import Words
from cribbage_qt.views.table.tableau import Tableau
from cribbage_qt.views.text import narration
from cribbage_qt.views.text.names import hand_name, match_name, opponent_name, player_names, who

translate = QCoreApplication.translate

_MOST_NEWS = 2


def table_words(
    record: Record,
    table: Tableau,
    waiting: Waiting | None = None,
    called: int | None = None,
    lit: int | None = None,
    correction: str = "",
) -> Words:
    """`waiting` is None while cards move. In a count, `called` parts have been said so far."""
    them = opponent_name(record)
    words = Words(player_names(record))
    if table.dealer is None:
        return replace(words, headline=translate("Table", "Ready to deal"))
    if table.won:
        result, detail = narration.result(table.won, them), narration.margin(table.won)
        words = replace(words, result=result, result_detail=detail)
    elif not (table.shown and table.shown.crib):
        words = replace(words, crib=hand_name(table.dealer, True, them))
    if table.shown:
        name = hand_name(table.shown.seat, table.shown.crib, them)
        words = replace(words, count_title=name, headline=escape(name), count="?")
        if table.counted:
            if called is None:
                prompt = _after_count(table, table.counted, them)
                words = replace(words, prompt=prompt, correction="" if table.won else correction)
            return _with_count(words, table.counted, called, lit)
        if waiting is Waiting.CLAIM:
            prompt = translate("Table", "Type the total, or click the cards of each combination.")
            headline = translate("Table", "{hand}: what does it score?").format(hand=name)
            return replace(words, headline=escape(headline), prompt=prompt)
        return words
    if table.starter is None:
        return _throw_words(words, table, them, waiting)
    prompt = " ".join(
        filter(None, (_play_prompt(table, them, waiting), score_reasons.for_play(table)))
    )
    headline = "<br>".join(map(escape, _news(table, them)[-_MOST_NEWS:]))
    if not headline and waiting is Waiting.PLAY:
        headline = (
            translate("Table", "Your turn") if table.pile else translate("Table", "Your lead")
        )
        prompt = score_reasons.for_play(table) or translate("Table", "Click a card, or drag it up.")
    title, count = translate("Table", "Count"), str(total(table.pile))
    return replace(words, headline=headline, prompt=prompt, count_title=title, count=count)


def cut_words(record: Record, cut: Cut) -> Words:
    them = opponent_name(record)
    if not cut.latest:
        headline = translate("Table", "Cut for deal")
        prompt = translate("Table", "Pick any card. The lower card deals, and has the first crib.")
    elif cut.dealer is None:
        headline, prompt = translate("Table", "A tie"), translate("Table", "Cut again.")
    elif cut.dealer == PERSON:
        headline = translate("Table", "You cut the lower card")
        prompt = translate("Table", "You deal first, and the first crib is yours.")
    else:
        headline = translate("Table", "{them} cut the lower card")
        prompt = translate("Table", "{them} deals first, and has the first crib.")
    return Words(player_names(record), escape(headline.format(them=them)), prompt.format(them=them))


def with_match(words: Words, match: Match, standing: tuple[int, ...], them: str) -> Words:
    score = translate("Table", "You {mine}, {them} {theirs}").format(
        mine=standing[0], them=them, theirs=standing[1]
    )
    if words.result:
        outcome = {
            None: translate("Table", "The match stands: {score}."),
            0: translate("Table", "You win the match! {score}."),
            1: translate("Table", "{them} wins the match. {score}."),
        }[match.winner(standing)].format(score=score, them=them)
        words = replace(words, result_detail=f"{words.result_detail}\n{outcome}")
    return replace(words, standing=f"{match_name(match)}\n{score}")


def button_text(table: Tableau, waiting: Waiting, them: str, match_goes_on: bool) -> str:
    """The next step, or nothing when it is to pick a card."""
    if waiting is Waiting.SHOW:
        crib = table.shown is not None and table.shown.seat == table.dealer
        if (table.dealer == PERSON) == (table.shown is not None):
            own = translate("Table", "Count your crib"), translate("Table", "Count your hand")
            return own[not crib]
        other = translate("Table", "See {them}’s crib"), translate("Table", "See {them}’s hand")
        return other[not crib].format(them=them)
    again = translate("Table", "Next game") if match_goes_on else translate("Table", "Play again")
    return {
        Waiting.THROW: translate("Table", "Send to crib"),
        Waiting.DEAL: translate("Table", "Next deal")
        if table.number
        else translate("Table", "Deal"),
        Waiting.OVER: again,
    }.get(waiting, "")


def _throw_words(words: Words, table: Tableau, them: str, waiting: Waiting | None) -> Words:
    if table.thrown[PERSON]:
        return replace(words, prompt=_play_prompt(table, them, waiting))
    if table.dealer == PERSON:
        headline = translate("Table", "Choose two cards for your crib")
    else:
        headline = translate("Table", "Choose two cards for {them}’s crib").format(them=them)
    prompt = translate("Table", "Click two and press Send to crib, or drag them there.")
    return replace(words, headline=escape(headline), prompt=prompt)


def _play_prompt(table: Tableau, them: str, waiting: Waiting | None) -> str:
    own = translate("Table", "Your turn.") if table.pile else translate("Table", "Your lead.")
    return {
        Waiting.PLAY: own,
        Waiting.COMPUTER: translate("Table", "{them} is thinking…").format(them=them),
        Waiting.SHOW: translate("Table", "The play is over. Now the hands are counted."),
        None: "",
    }.get(waiting, "")


def _news(table: Tableau, them: str) -> list[str]:
    news: list[str] = []
    speaker = None
    for event in table.news:
        if isinstance(event, events.SaidGo):
            news.append(narration.go_call(event.seat, them))
            speaker = None
        elif isinstance(event, events.Scored):
            if event.seat != speaker:
                news.append(f"{who(event.seat, them)}:")
            news[-1] += f" {narration.score_call(event)}."
            speaker = event.seat
    return news


def _with_count(
    words: Words, counted: events.Counted, called: int | None, lit: int | None
) -> Words:
    parts = hand_parts(counted.count.combos, translate)
    points = sum(part.points for part in parts[:called])
    return replace(
        words, headline=_linked(phrases(parts, translate)[:called], lit), count=str(points)
    )


def _after_count(table: Tableau, counted: events.Counted, them: str) -> str:
    notes = [narration.verdict(counted)]
    for event in table.news:
        if isinstance(event, events.Scored) and event.source is Source.MUGGINS:
            notes.append(f"{them}: {narration.score_call(event)}.")
    if counted.claim is None or counted.claim >= counted.count.points:
        notes.append(score_reasons.for_count(counted))
    if not any(notes) and len(counted.count.combos) > 1:
        return translate("Table", "Point at any part of the count to see its cards.")
    return " ".join(filter(None, notes))


def _linked(said: list[str], lit: int | None) -> str:
    """The count so far, each part a link by its number. The lit one is underlined, and white."""
    styles = ("color: #ffe08a; text-decoration: none", "color: white")
    unbroken = [escape(words).replace(" ", "&nbsp;") for words in said]
    return ", ".join(
        f'<a href="{n}" style="{styles[n == lit]}">{words}</a>' for n, words in enumerate(unbroken)
    )
