"""What a guest asks of a report before it believes it."""

from cribbage_qt.ai.players.registry import NAMES
from cribbage_qt.engine.game import Game, Outcome, Phase
from cribbage_qt.engine.record import Counting
from cribbage_qt.engine.replay import replay
from cribbage_qt.remote import fairness
from cribbage_qt.remote.report import LONGEST_NAME, Report
from cribbage_qt.remote.sight import imagined, sight_of

_LONGEST_MATCH = 99


class Unfair(ValueError):
    """The cards of a game were not those of its seed."""


def require(holds: object, rule: str) -> None:
    if not holds:
        raise ValueError(f"a report breaks the rule that {rule}")


def game_of(report: Report) -> Outcome | None:
    """The game that a report tells of, with stand-ins for the hidden cards until it has ended."""
    _check_seats(report)
    if not report.number:
        bare = Report(report.terms, report.seat, report.host, report.seats, report.sealed)
        require(report == bare, "nothing is dealt before the first game")
        return None
    require(report.sight, "a game has a deal")
    if report.ending is None:
        game, story = replay(imagined(report.blank, report.sight, report.seat))
        require(game.to_move, "an unfinished game waits for a move")
        return game, story
    try:
        game, story = replay(fairness.revealed(report, report.ending))
        require(sight_of(game, report.seat) == report.sight, "the cards are the seed's")
    except ValueError as error:
        raise Unfair(str(error)) from None
    resigned = report.ending.resigned
    require((game.phase is Phase.OVER) == (resigned is None), "a game is won or resigned")
    return game, story


def _check_seats(report: Report) -> None:
    terms, rules = report.terms, report.terms.rules
    require(len(report.seats) == rules.seats, "every seat is listed")
    resigned = report.ending.resigned or 0 if report.ending else 0
    named = (report.seat, report.host, report.first_dealer, resigned)
    require(max(*named, *report.undo_votes, *report.stood_in_for) < rules.seats, "seats exist")
    for seat in report.seats:
        require({seat.level, seat.stand_in} <= {"", *NAMES}, "levels are the program's own")
        require(len(seat.name) <= LONGEST_NAME, "names are short")
    require(report.seats[report.seat].is_person, "a guest is a person")
    require(report.seats[report.host].is_person, "a host is a person")
    require(terms.target <= _LONGEST_MATCH, "a match has an end")
    require(not terms.card or rules.sides == 2, "a club card is for two sides")
    require(terms.counting is not Counting.LENIENT_MUGGINS, "muggins is strict")
    require(rules.allows_claims or terms.counting is Counting.AUTOMATIC, "lowball counts itself")
    require(len(report.sealed) in (0, rules.seats), "each seat has a commitment")
    require(not (report.sealed and report.playing), "one game is played at a time")


def check_follows(old: Report, game: Game | None, new: Report) -> None:
    """What may change between two reports, apart from the moves."""
    require(old[:3] == new[:3], "the terms and seats are fixed")
    if new.number == old.number:
        fixed = [(r.results, r.commitments, r.cut, r.first_dealer) for r in (old, new)]
        require(fixed[0] == fixed[1], "a game's start is fixed")
        require(old.sealed in ((), new.sealed), "a seal is not broken")
        if old.number:
            require(old.blank == new.blank, "a game's players are fixed")
        if old.ending:
            ends = [(r.ending, r.sight, r.undos, r.stood_in_for) for r in (old, new)]
            require(ends[0] == ends[1], "a game ends once")
        return
    rules = new.terms.rules
    require(new.number == old.number + 1, "games come in order")
    require(old.sealed and new.commitments == old.sealed, "a game has the seed that was sealed")
    require(new.results == old.carried_on(game), "a match has the results that were played")
    if new.results:
        start = new.cut[:0], rules.left_of(old.first_dealer)
    else:
        require(len(set(new.cut)) == len(new.cut), "no card is cut twice")
        start = fairness.cut_from(new.cut, rules.seats)
    require((new.cut, new.first_dealer) == start, "the cut, or the match, says who deals")
