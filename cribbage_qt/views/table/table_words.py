"""The text on the cloth: what has just happened, and what to do next."""

from dataclasses import replace
from html import escape

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine import events, rulings
from cribbage_qt.engine.calls import hand_parts, phrases
from cribbage_qt.engine.cards import total
from cribbage_qt.engine.club import total_of
from cribbage_qt.engine.cut import Cut
from cribbage_qt.engine.events import OF_MUGGINS
from cribbage_qt.engine.match import spread
from cribbage_qt.engine.scoring import BEST_HAND
from cribbage_qt.model.game.prompt import MatchScore, Prompt, Waiting
from cribbage_qt.model.game.table_state import TableState
from cribbage_qt.views.table.snapshot import Words
from cribbage_qt.views.text import narration
from cribbage_qt.views.text.names import listed, match_name
from cribbage_qt.views.text.numbers import number
from cribbage_qt.views.text.players import Players, players_of
from cribbage_qt.views.text.rulings import ruling_text

translate = QCoreApplication.translate

_MOST_NEWS, _LONGEST_ON_A_BUTTON = 2, 9
MOVING = Prompt(Waiting.NOTHING)  # While cards move, nothing is asked.


def table_words(
    table: TableState,
    asked: Prompt = MOVING,
    called: int | None = None,
    lit: int | None = None,
    correction: str = "",
) -> Words:
    """In a count, `called` parts have been said so far."""
    players, words = players_of(table.seating), Words()
    if table.dealer is None:
        return Words(translate("Table", "Ready to deal"), " ".join(_news(table, players)))
    if table.won:
        result = narration.result(table.won, players)
        words = Words(result=result, result_detail=narration.margin(table.won, players))
        if table.won.resigned is not None:  # No card or count ended it.
            return words
    elif not table.crib_is_shown:
        words = Words(crib=players.hand(table.dealer, True))
    if table.shown:
        name = players.hand(table.shown.seat, table.shown.crib)
        words = replace(words, count_title=name, headline=escape(name), count="?")
        if table.counted:
            if called is None:
                prompt = remarks(table, table.counted, players) or _how_to_look(table, asked)
                words = replace(words, prompt=prompt, correction="" if table.won else correction)
            return _with_count(words, table.counted, called, lit)
        if asked.waiting is Waiting.CLAIM:
            prompt = translate("Table", "Type the total, or click the cards of each combination.")
            headline = translate("Table", "{hand}: what does it score?").format(hand=name)
            return replace(words, headline=escape(headline), prompt=prompt)
        if claimed := table.claimed:
            words = replace(words, headline=escape(f"{name}: {claimed.points}?"))
            prompt = narration.claim_made(claimed, players)
            if asked.waiting is Waiting.CALL:
                how = translate("Table", "Agree, or give the true total to call muggins.")
                prompt = f"{prompt} {how}"
            return replace(words, prompt=prompt)
        return replace(words, prompt=_whose_move(table, players, asked))
    if table.starter is None:
        return _throw_words(words, table, players, asked)
    return _play_words(words, table, players, asked)


def cut_words(cut: Cut, players: Players) -> Words:
    if not cut.latest:
        headline = translate("Table", "Cut for deal")
        prompt = translate("Table", "Pick any card. The lower card deals, and has the first crib.")
        if len(cut.cutting) > 2:
            prompt = translate("Table", "Pick any card. The lowest deals, and has the first crib.")
    elif cut.dealer is None:
        headline, prompt = translate("Table", "A tie"), translate("Table", "Cut again.")
        if not set(cut.cutting) & {*players.seating.people, *players.seating.far}:
            prompt = translate("Table", "Those who tied cut again. Pick a card for them.")
    else:
        headline = translate("Table", "{who} cut the lower card")
        if len(cut.latest) > 2:
            headline = translate("Table", "{who} cut the lowest card")
        prompt = translate("Table", "{who} deals first, and has the first crib.")
        if cut.dealer == players.you:
            prompt = translate("Table", "You deal first, and the first crib is yours.")
    who = players.who(cut.dealer or 0)
    return Words(escape(headline.format(who=who)), prompt.format(who=who))


def with_match(words: Words, standing: MatchScore, players: Players) -> Words:
    totals = standing.after if words.result else standing.before
    sides = players.seating.sides
    score = ", ".join(f"{players.side(side)} {totals[side]}" for side in sides)
    if standing.match.night:
        return _with_club_night(words, standing)
    if words.result:
        if standing.winner is None:
            outcome = translate("Table", "The match stands: {score}.")
        elif players.is_yours(standing.winner):
            outcome = translate("Table", "You win the match! {score}.")
        else:
            outcome = translate("Table", "The match goes to {them}. {score}.")
        outcome = outcome.format(score=score, them=players.side(standing.winner or 0))
        words = replace(words, result_detail=f"{words.result_detail}\n{outcome}")
    name = match_name(standing.match, len(totals))
    if standing.match.card:
        name, points = _game_of(standing), spread(standing.results, sides[0])
        score += "\n" + translate("Table", "Spread {points}").format(
            points=number(points, signed=True)
        )
    lowball = f"{low_wins()}\n" if players.seating.rules.out_loses else ""
    return replace(words, standing=f"{lowball}{name}\n{score}")


def _game_of(standing: MatchScore) -> str:
    """The standing takes in this game only once the viewer has seen it end."""
    game = len(standing.results) + (standing.before == standing.after)
    text = translate("Table", "Game {game} of {games}")
    return text.format(game=game, games=standing.match.target)


def _with_club_night(words: Words, standing: MatchScore) -> Words:
    card = total_of(standing.results)
    if words.result:
        text = translate("Table", "Your card so far: {card}")
        if standing.is_over:
            text = translate("Table", "Your card for the night: {card}")
        words = replace(words, result_detail=f"{words.result_detail}\n{text.format(card=card)}")
    return replace(words, standing=f"{match_name(standing.match)}\n{_game_of(standing)}")


def low_wins() -> str:
    return translate("Table", "Lowball: the low score wins")


def after_the_end(uncounted: bool) -> str:
    if uncounted:
        return translate("Table", "The game was over before this was counted.")
    return translate("Table", "Click a hand below to see its count.")


def awaited(table: TableState, asked: Prompt) -> str:
    """Of friends far away. It is nothing where the table's own prompt says it all."""
    seating, seats = table.seating, asked.awaited
    if asked.waiting is Waiting.OVER:
        text = translate("Table", "Waiting for {names} to be ready…")
        if not asked.is_ready:
            text, seats = translate("Table", "Ready for another game: {names}."), asked.ready
    elif asked.waiting not in (Waiting.OTHER, Waiting.NOTHING):
        return ""
    elif asked.away and (asked.waiting is Waiting.NOTHING or set(seats) & set(asked.away)):
        text, seats = translate("Table", "Waiting for {names} to come back…"), asked.away
    elif asked.cut:
        text = translate("Table", "Waiting for {names} to pick a card…")
    elif table.starter is None:
        text = translate("Table", "Waiting for {names} to throw…")
    elif table.shown:
        text = translate("Table", "Waiting for {names} to count…")
    else:
        text = translate("Table", "Waiting for {names} to play…")
    names = [players_of(seating).who(seat) for seat in seats if seat in seating.far]
    return text.format(names=listed(names)) if names else ""


def role_of(table: TableState, seat: int) -> str:
    rules, dealer = table.rules, translate("Table", "Dealer")
    opposite = seat != table.bottom and rules.side_of(seat) == rules.side_of(table.bottom)
    if opposite and table.seating.people:
        partner = translate("Table", "Partner"), translate("Table", "Partner, dealer")
        return partner[table.dealer == seat]
    return dealer * (table.dealer == seat)


def last_jump(table: TableState, side: int) -> str:
    jumps = [one for one in table.news if isinstance(one, events.Scored) and one.side == side]
    return f"+{jumps[-1].points}" if jumps else ""


def holes_needed(table: TableState, side: int) -> str:
    """For a side that is on the last quarter of the board."""
    rules = table.rules
    holes = rules.game_hole - table.scores[side]
    if table.won or not 0 < holes <= rules.game_hole // 4:
        return ""
    if rules.out_loses:
        return translate("Table", "out in {holes}").format(holes=holes)
    return translate("Table", "needs {holes}").format(holes=holes)


def button_text(table: TableState, asked: Prompt) -> str:
    """The next step, or nothing when it is to pick a card."""
    players = players_of(table.seating)
    if asked.waiting is Waiting.SHOW:
        seat, crib = table.next_count
        if seat == players.you:
            own = translate("Table", "Count your hand"), translate("Table", "Count your crib")
            return own[crib]
        other = translate("Table", "See {them}’s hand"), translate("Table", "See {them}’s crib")
        if len(players.who(seat)) > _LONGEST_ON_A_BUTTON:
            other = translate("Table", "See the next hand"), translate("Table", "See the crib")
        return other[crib].format(them=players.who(seat))
    if asked.waiting is Waiting.PEG:
        return translate("Table", "No score")
    if asked.waiting is Waiting.HANDOVER:
        return translate("Table", "Show my hand")
    if asked.waiting is Waiting.STARTER:
        return translate("Table", "Cut the deck")
    if asked.waiting is Waiting.DEAL:
        return translate("Table", "Next deal") if table.number else translate("Table", "Deal")
    if asked.waiting is Waiting.OVER and not asked.is_ready:
        goes_on = asked.standing and not asked.standing.is_over
        return translate("Table", "Next game") if goes_on else translate("Table", "Play again")
    return translate("Table", "Send to crib") if asked.waiting is Waiting.THROW else ""


def _throw_words(words: Words, table: TableState, players: Players, asked: Prompt) -> Words:
    seat, dealer, rules = table.bottom, table.dealer or 0, table.rules
    if asked.waiting is Waiting.HANDOVER:
        return _handover(words, "", players, asked)
    if asked.waiting is Waiting.STARTER:
        headline = translate("Table", "Cut for the starter")
        if players.you is None:
            headline = translate("Table", "{name} cuts for the starter")
        headline = escape(headline.format(name=players.who(asked.seat or 0)))
        return replace(words, headline=headline, prompt=translate("Table", "Click the deck."))
    if seat in table.have_thrown or not table.hands[seat]:
        return replace(words, prompt=_whose_move(table, players, asked))
    if dealer == seat:
        headline = translate("Table", "Choose %Ln card(s) for your crib", "", rules.thrown)
    elif rules.side_of(dealer) == rules.side_of(seat):
        headline = translate("Table", "Choose a card for your partner’s crib")
    else:
        headline = translate("Table", "Choose %Ln card(s) for {them}’s crib", "", rules.thrown)
    prompt = translate("Table", "Click two and press Send to crib, or drag them there.")
    if rules.thrown == 1:
        prompt = translate("Table", "Click one and press Send to crib, or drag it there.")
    if any(isinstance(event, events.Scored) for event in table.news):
        prompt = f"{' '.join(_news(table, players))} {prompt}"
    return replace(words, headline=escape(headline.format(them=players.who(dealer))), prompt=prompt)


def _play_words(words: Words, table: TableState, players: Players, asked: Prompt) -> Words:
    words = replace(words, count_title=translate("Table", "Count"), count=str(total(table.pile)))
    jumps = [event for event in reversed(table.news) if isinstance(event, events.Scored)]
    found = (*map(rulings.for_jump, jumps), rulings.for_pile(table.pile, table.spent))
    ruling = ruling_text(next(filter(None, found), None), table.rules)
    headline = "<br>".join(map(escape, _news(table, players)[-_MOST_NEWS:]))
    if asked.waiting is Waiting.HANDOVER:
        return _handover(words, headline, players, asked)
    if asked.waiting is Waiting.PEG:
        headline = translate("Table", "What does your card score?")
        if players.you is None:
            headline = f"{players.who(asked.seat or 0)}: {headline}"
        return replace(words, headline=escape(headline), keypad=True)
    if claimed := table.claimed:
        headline, calling = narration.claim_made(claimed, players), asked.waiting is Waiting.CALL
        how = translate("Table", "To call muggins, give its true score.") * calling
        return replace(words, headline=escape(f"{headline} {how}"), keypad=calling)
    if not headline and asked.waiting is Waiting.PLAY:
        turn = translate("Table", "Your turn") if table.pile else translate("Table", "Your lead")
        prompt = ruling or translate("Table", "Click a card, or drag it up.")
        return replace(words, headline=turn, prompt=prompt)
    prompt = " ".join(filter(None, (_whose_move(table, players, asked), ruling)))
    return replace(words, headline=headline, prompt=prompt)


def _handover(words: Words, news: str, players: Players, asked: Prompt) -> Words:
    name = players.who(asked.seat or 0)
    turn = translate("Table", "{name}’s turn").format(name=name)
    prompt = translate("Table", "Everyone but {name}, look away.").format(name=name)
    if news:
        return replace(words, headline=news, prompt=f"{turn}. {prompt}")
    return replace(words, headline=escape(turn), prompt=prompt)


def _whose_move(table: TableState, players: Players, asked: Prompt) -> str:
    own = translate("Table", "Your turn.") if table.pile else translate("Table", "Your lead.")
    return {
        Waiting.PLAY: own,
        Waiting.OTHER: translate("Table", "{them} is thinking…").format(
            them=players.who(asked.seat or 0)
        ),
        Waiting.SHOW: translate("Table", "The play is over. Now the hands are counted."),
    }.get(asked.waiting, "")


def _news(table: TableState, players: Players) -> list[str]:
    news: list[str] = []
    speaker = None
    for event in table.news:
        if isinstance(event, events.SaidGo):
            news.append(narration.go_call(event.seat, players))
            speaker = None
        elif isinstance(event, events.Checked) and (
            said := narration.claim_checked(event, players)
        ):
            news.append(said)
            speaker = None
        elif isinstance(event, events.Scored):
            if event.seat != speaker:
                news.append(f"{players.who(event.seat)}:")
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


def remarks(table: TableState, counted: events.Counted, players: Players) -> str:
    notes = [narration.verdict(counted, players)]
    if counted.count.points == BEST_HAND:
        notes.append(translate("Table", "Twenty-nine! The perfect hand, once in a lifetime."))
    for event in table.news:
        if isinstance(event, events.Checked):
            notes[0] = narration.claim_checked(event, players) or notes[0]
        elif isinstance(event, events.Scored) and event.source in OF_MUGGINS:
            notes.append(f"{players.who(event.seat)}: {narration.score_call(event)}.")
    if counted.claim is None or counted.claim >= counted.count.points:
        ruling = rulings.for_count(counted, counted.shown.seat in table.seating.people)
        notes.append(ruling_text(ruling, table.rules))
    return " ".join(filter(None, notes))


def _how_to_look(table: TableState, asked: Prompt) -> str:
    if table.won or asked.waiting is Waiting.NOTHING or table.seating.you in table.seating.phones:
        return ""
    if table.counted and len(table.counted.count.combos) > 1:
        return translate("Table", "Point at any part of the count to see its cards.")
    if asked.waiting is Waiting.DEAL:
        return translate("Table", "Click a hand below to see its count again.")
    return ""


def _linked(said: list[str], lit: int | None) -> str:
    """The count so far, each part a link by its number. The lit one is underlined, and white."""
    styles = ("color: #ffe08a; text-decoration: none", "color: white")
    unbroken = [escape(words).replace(" ", "&nbsp;") for words in said]
    return ", ".join(
        f'<a href="{n}" style="{styles[n == lit]}">{words}</a>' for n, words in enumerate(unbroken)
    )
