import json
import re

import pytest

from cribbage_qt.engine import events
from cribbage_qt.engine.cut import first_dealer
from cribbage_qt.engine.deals import dealt_from_seed
from cribbage_qt.engine.formats.record_file import dumps
from cribbage_qt.engine.game import Phase
from cribbage_qt.engine.record import Counting, turned_to
from cribbage_qt.engine.replay import replay
from cribbage_qt.engine.rules import FORMS, LOWBALL, PARTNERS, SHORT, THREE_PLAYER
from cribbage_qt.remote.report import Terms
from cribbage_qt.storage import friends
from cribbage_qt.storage.friends import Rivalry
from cribbage_qt.storage.saved_game import Assist, Status, Who
from tests.remote.table import Person

EVERY_FORM = [Terms(rules) for rules in FORMS.values() if rules not in (SHORT, THREE_PLAYER)]
BY_HAND = [Terms(SHORT, Counting.BY_HAND), Terms(THREE_PLAYER, Counting.MUGGINS)]


def scores_in(story):
    return [(e.seat, e.source, e.after) for e in story if isinstance(e, events.Scored)]


def shows_in(story):
    shows = (e for e in story if isinstance(e, events.Shown | events.Counted))
    return [getattr(event, "shown", event) for event in shows]


def check_what_guests_heard(table):
    """No card, share or seed is in any message that the referee's own game does not yet show."""
    game = table.host.party._referee.game
    story = replay(game.record)[1]
    for link, data in table.net.heard:
        person = next(one for one in table.people if link in one.party.links.values())
        if person is table.host or game.phase is Phase.OVER:
            continue
        message, seat = json.loads(data), person.party.report.seat
        public = []
        for event in story:
            if isinstance(event, events.Dealt):
                public.append(set(event.hands[seat]))
            elif isinstance(event, events.Turned | events.Played):
                public[-1].add(event.starter if isinstance(event, events.Turned) else event.card)
            elif isinstance(event, events.Shown):
                public[-1] |= set(event.cards)
        for told, allowed in zip(message.pop("sight", []), public, strict=False):
            assert cards_in(told) <= set(map(str, allowed))
        message.pop("cut", None)
        assert not cards_in(message)
        assert game.record.seed.encode() not in data and b"share" not in data
    table.net.heard.clear()


def cards_in(value):
    return set(re.findall(r'"([A2-9TJQK][CDHS])"', json.dumps(value)))


@pytest.mark.parametrize("terms", EVERY_FORM + BY_HAND, ids=lambda terms: terms.rules.name)
def test_everyone_ends_with_the_same_fair_record_and_hears_no_hidden_card(tables, terms):
    table = tables(terms).seat_everyone().begin()
    while table.host.party.phase is not Phase.OVER:
        check_what_guests_heard(table)
        assert any(person.step() for person in table.people[:: table.host.dice.choice((1, -1))])
        table.net.time += 1
        table.net.deliver()
    record = table.host.party.finished
    assert dealt_from_seed(record)
    assert record.first_dealer == first_dealer(record.seed, terms.rules.seats)
    for seat, person in enumerate(table.people):
        (stored,) = person.history
        assert dumps(stored.record) == dumps(turned_to(seat, record))
        assert stored.status is Status.FINISHED
        assert scores_in(person.party.story) == scores_in(replay(record)[1])
        assert shows_in(person.party.story) == shows_in(table.host.party.story)
        throws = [e.seat for e in person.party.story if isinstance(e, events.Threw)]
        assert throws.count(seat) * terms.rules.seats == len(throws)
        assert not person.party.unfinished


def test_both_see_the_names_and_terms_and_nothing_is_dealt_until_both_agree(tables):
    terms = Terms(SHORT, Counting.MUGGINS, 2)
    table = tables(terms).seat_everyone()
    table.host.party.get_ready()
    table.net.deliver()
    report = table.guest.party.report
    assert (report.terms, report.number) == (terms, 0)
    assert [(seat.name, seat.ready) for seat in report.seats] == [("Ann", True), ("Bob", False)]


def test_two_people_of_one_name_are_told_apart(tables):
    table = tables()
    table.people.append(Person(table.net, "ann\n\u202e"))
    table.guest.join(table.host.party.links[1].code)
    table.net.deliver()
    assert [seat.name for seat in table.guest.party.report.seats] == ["Ann", "ann 2"]


def test_computer_players_fill_the_seats_left_over(tables):
    table = tables(Terms(PARTNERS, Counting.BY_HAND), ["easy", "", ""])
    table.host.party.hand_over(3, "hard")
    table.seat_everyone().begin().play(30).host.party.resign()
    table.net.deliver()
    (stored,) = table.guest.history
    assert stored.record.players == ("Cy", "hard", "Ann", "easy")
    assert [one.kind for one in stored.participants][1:] == [Who.COMPUTER, Who.FRIEND, Who.COMPUTER]
    assert stored.record.claimers == (0, 2)
    assert friends.rivalries(table.guest.db, 1) == []  # Partners have no score against each other.


def test_a_match_changes_dealer_and_a_rematch_starts_afresh(tables):
    table = tables(Terms(SHORT, target=2)).seat_everyone().begin().play()
    guest, dealer = table.guest.party, table.guest.party.report.first_dealer
    assert guest.match_goes_on and guest.unfinished
    table.begin()
    assert (guest.report.first_dealer, guest.report.cut) == (1 - dealer, ())
    while table.play().guest.party.match_goes_on:
        table.begin()
    anns, bobs = guest.standing
    assert max(anns, bobs) == 2 and not guest.unfinished
    assert friends.rivalries(table.host.db, 1) == [Rivalry("Bob", anns, bobs)]
    assert friends.rivalries(table.guest.db, 1) == [Rivalry("Ann", bobs, anns)]
    table.begin()
    assert guest.standing == (0, 0) and guest.report.cut
    *first, rematch = (game.match.id for game in table.play().guest.history)
    assert len(set(first)) == 1 and rematch not in first


def test_every_game_of_a_club_card_is_played(tables):
    table = tables(Terms(target=3, by_points=True, card=True)).seat_everyone()
    goes_on = []
    for _ in range(3):
        table.begin().host.party.resign()
        table.net.deliver()
        goes_on.append(table.guest.party.match_goes_on)
    assert (goes_on, table.guest.party.standing) == ([True, True, False], (0, 6))
    assert all(game.match.card for game in table.guest.history)


@pytest.mark.parametrize("asker", [0, 1])
def test_an_undo_needs_everybodys_consent(tables, asker):
    table = tables(Terms(THREE_PLAYER)).seat_everyone().begin().play(8)
    one, two, three = (table.people[(asker + n) % 3].party for n in range(3))
    before = one.view
    for last_word in (False, True):
        one.ask_undo()
        table.net.deliver()
        two.answer_undo(True)
        table.net.deliver()
        assert (one.view, three.report.undo_votes) == (before, (asker, asker + 1))
        three.answer_undo(last_word)
        table.net.deliver()
    assert one.view.laid == before.laid[:-1] and one.may_move
    one.resign()
    table.net.deliver()
    assert all(person.history[0].assisted == {Assist.UNDO} for person in table.people)


def test_help_is_off_until_all_agree(table):
    allowed = []
    for person, wish in ((table.host, True), (table.guest, True), (table.host, False)):
        person.party.allow_help(wish)
        table.net.deliver()
        allowed.append(table.guest.party.report.help_allowed)
    assert allowed == [False, True, False]


def test_chat_reaches_everyone_as_one_short_line_and_a_flood_is_cut_off(tables):
    table = tables(Terms(THREE_PLAYER)).seat_everyone()
    table.guest.party.say(" <b>Good\nluck</b> \x00" + "!" * 500)
    for _ in range(50):
        table.guest.party.say("again")
    table.net.deliver()
    for person in table.people:
        assert person.chat == [(1, "<b>Good luck</b> " + "!" * 183)] + [(1, "again")] * 9


@pytest.mark.parametrize("loser", [0, 1])
@pytest.mark.parametrize("terms", [Terms(), Terms(LOWBALL)], ids=str)
def test_whoever_resigns_loses(tables, terms, loser):
    table = tables(terms).seat_everyone().begin().play(14)
    table.people[loser].party.resign()
    table.net.deliver()
    assert table.host.party.finished == table.guest.party.finished
    assert table.guest.history[0].status is Status.ABANDONED
    assert friends.rivalries(table.host.db, 1) == [Rivalry("Bob", loser, 1 - loser)]
    assert table.begin().guest.party.may_move
