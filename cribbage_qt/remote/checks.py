"""What a guest asks of a report before it believes it.

It fills the gaps with stand-in cards and plays the result through the rules. So its own engine
makes every score that it shows, and a host cannot tell it of an impossible game.
"""

from collections.abc import Sequence, Sized

from cribbage_qt.ai.players.registry import NAMES
from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.cut import first_dealer
from cribbage_qt.engine.deals import fingerprint, seed_of, seeded_deal
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.game import Outcome, Phase
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.seen import SeenDeal, imagined, seen_by
from cribbage_qt.remote.messages import LONGEST_NAME, Ending, Report, one_line
from cribbage_qt.storage.saved_game import Assist, Who

_LONGEST_MATCH = 99
_MOST_DEALS = 200  # Every deal moves a peg.


class Unfair(ValueError):
    """The cards of a game were not those of its seed."""


def require(holds: object, rule: str) -> None:
    if not holds:
        raise ValueError(f"a report breaks the rule that {rule}")


def in_view(report: Report) -> Sequence[int]:
    return range(len(report.seated)) if Assist.OPEN_HANDS in report.assists else (report.seat,)


def game_of(report: Report) -> Outcome:
    """The game that a report tells of, with stand-ins for the hidden cards until it has ended."""
    blank = record_file.loads(report.blank)
    _check_shape(report, blank)
    if report.ending is None:
        game, story = replay(imagined(blank, report.seen))
        require(seen_by(in_view(report), game) == report.seen, "the deals could look like this")
        require(game.phase is not Phase.OVER, "a game that is over has an ending")
        return game, story
    try:
        game, story = replay(_revealed(report, report.ending, blank))
        require(seen_by(in_view(report), game) == report.seen, "the cards are the seed's")
    except ValueError as error:
        raise Unfair(str(error)) from None
    require(game.phase is Phase.OVER, "a game is won or resigned")
    return game, story


def extends(old: Sequence[SeenDeal], new: Sequence[SeenDeal]) -> bool:
    """Whether `new` takes back nothing of `old`."""
    return len(new) >= len(old) and all(
        was.starter in (None, now.starter)
        and all(
            {*was.hands[n], *was.thrown[n]} <= {*now.hands[n], *now.thrown[n]}
            and begins(now.thrown[n], was.thrown[n])
            and now.threw[n] >= was.threw[n]
            for n in range(len(was.hands))
        )
        and begins(now.plays, was.plays)
        and begins(now.crib, was.crib)
        and begins(now.claims, was.claims)
        for was, now in zip(old, new, strict=False)
    )


def begins(whole: Sequence[object], start: Sequence[object]) -> bool:
    return whole[: len(start)] == start


def _check_shape(report: Report, blank: Record) -> None:
    rules, cut, match, voices = blank.rules, report.cut, report.match, report.agreements.voices
    require(
        not (blank.deals or blank.pegged) and blank.seed is None, "the deals come as they are seen"
    )
    by_seat: list[Sized] = [report.seated, report.commitments, report.looks or report.seated]
    by_seat += [part for deal in report.seen for part in (deal.hands, deal.thrown, deal.threw)]
    require({len(part) for part in by_seat} == {rules.seats}, "every seat is listed")
    held = [cards for deal in report.seen for cards in (*deal.hands, *deal.thrown, deal.crib)]
    require(max(map(len, held), default=0) <= rules.dealt, "a hand is a few cards")
    named = [report.seat, *sum(report.agreements, ()), *(deal.turn or 0 for deal in report.seen)]
    named += [report.ending.resigned or 0] if report.ending else []
    named += [*cut.cutting, *dict(cut.picked), *(one.seat for one in cut.latest)] if cut else []
    require(set(named) <= set(range(rules.seats)), "seats exist")
    kinds = [kind for kind, _ in report.seated]
    require(kinds.count(Who.PERSON) == 1 and kinds[report.seat] is Who.PERSON, "a guest has a seat")
    require(report.seat in voices[1:] and kinds[voices[0]] is Who.FRIEND, "a host is someone else")
    for (kind, level), name in zip(report.seated, blank.players, strict=True):
        require(level in NAMES or (not level and kind is not Who.COMPUTER), "levels are our own")
        require(name == one_line(name, LONGEST_NAME), "a name is one short line")
    if cut:
        places = [*cut.taken, *dict(cut.picked).values(), *(one.place for one in cut.latest)]
        require(cut.cutting and set(places) <= set(range(len(DECK))), "the cut is from the pack")
        require(not report.seen or cut.dealer == blank.first_dealer, "the cut says who deals")
        require(report.seen or cut.dealer is None, "the deal follows the cut")
    if match:
        require(0 < match.target <= _LONGEST_MATCH, "a match has an end")
        require(not match.card or rules.sides == 2, "a club card is for two sides")
        require(not match.night, "a club night is against the computer")
        require(match.points == blank.house.match_points or not match.by_points, "points agree")
    require(report.sealed or not (cut or report.seen), "nothing is dealt before the shuffle")
    require(len(report.seen) <= _MOST_DEALS and report.number > 0, "games and deals are counted")
    require(Assist.AFTER_THE_END not in report.assists, "a game with friends counts")


def _revealed(report: Report, ending: Ending, blank: Record) -> Record:
    """The report's moves, on the seed's cards. A `ValueError` says that a share or cut is false."""
    if tuple(share and fingerprint(share) for share in ending.shares) != report.commitments:
        raise ValueError("a share of the seed is not the one that was promised")
    seed, rules, deals = seed_of(ending.shares), blank.rules, []
    if not report.appointed and first_dealer(seed, rules.seats) != blank.first_dealer:
        raise ValueError("the cut was not the seed's")
    for number, (seen, thrown) in enumerate(zip(report.seen, ending.thrown, strict=True), 1):
        if len(thrown) != rules.seats:
            raise ValueError("a deal has a throw for each seat")
        cards = seeded_deal(seed, number, blank.dealer_of(number), rules)
        deals.append(cards._replace(thrown=thrown, plays=seen.plays, claims=seen.claims))
    return blank._replace(seed=seed, deals=tuple(deals), resigned=ending.resigned)
