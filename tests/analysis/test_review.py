import subprocess
import sys
from functools import cache
from random import Random
from statistics import fmean

import numpy as np
import pytest

from cribbage_qt import resources, serial
from cribbage_qt.ai.judge import evaluate
from cribbage_qt.ai.players import registry
from cribbage_qt.analysis.advice import Mark, advise
from cribbage_qt.analysis.explanations import game_verdict
from cribbage_qt.analysis.explanations.voice import Voice
from cribbage_qt.analysis.review import Review, review, version
from cribbage_qt.analysis.review.card_luck import card_luck
from cribbage_qt.analysis.review.findings import CardLuck, Occasion
from cribbage_qt.arena.play import play_game
from cribbage_qt.engine import count_hand
from cribbage_qt.engine.cards import DECK
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.record import Counting, Deal, Record, turned_to
from cribbage_qt.engine.replay import RecordError, decisions, replay
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.engine.view import Stakes
from tests.helpers import ROOT, SAMPLES, card, cards, one_deal, random_game

PONE, DEALER, PLAYS = "KC 9H 8S 7D QC 2S", "6D AS AH 2C 9C KD", "KC 6D 9H AS AH 2C 8S 7D"


@cache
def finished():
    record = record_file.read(SAMPLES / "finished.crib")
    return record, review(record)


def reviewed(pone=PONE, dealer=DEALER, starter="4D", plays="", **record):
    return review(one_deal(pone, dealer, starter, plays, **record)[0].record)


def assert_charged(found):
    charged = [
        sum(d.loss for d in (*found.decisions, *found.miscounts) if d.player == p) for p in (0, 1)
    ]
    assert found.loss == pytest.approx(charged, abs=1e-9)
    assert all(0 <= moment.chance <= 1 for moment in found.moments)


@pytest.mark.parametrize("seed", [1, 3, 5, 7, 11, 17, 23, 29])
def test_a_review_runs_from_the_chance_before_the_deal_to_the_result(seed):
    *_, (game, _) = random_game(seed)
    found = review(game.record)
    assert_charged(found)
    assert (found.finished, found.end) == (True, game.winner == 0)
    assert found.start == evaluate.before_deal(
        game.record.scores, game.record.first_dealer, STANDARD
    )
    assert serial.loads(Review, serial.dumps(found)) == found


def test_a_record_is_reviewed_wherever_it_stops_and_later_moves_change_no_grade():
    games = [game for game, _ in random_game(5)][:14]
    whole = review(games[-1].record)
    assert review(games[0].record._replace(deals=())).luck == 0
    for game in games:
        if all(game.deal.thrown) or not any(game.deal.thrown):
            found = review(game.record)
            assert_charged(found)
            assert found.decisions == whole.decisions[: len(found.decisions)]


def test_either_player_may_be_the_only_one_to_have_thrown():
    hands = cards(PONE), cards(DEALER)
    for thrown, player in (((hands[0][:2], ()), 0), (((), hands[1][:2]), 1)):
        found = review(Record(1, (Deal(hands, card("4D"), thrown),)))
        assert_charged(found)
        assert [decision.player for decision in found.decisions] == [player]


def test_every_unforced_decision_is_graded_as_the_coach_would_from_that_seat():
    record, found = finished()
    moves = list(decisions(record))
    free = [n for n, move in enumerate(moves) if len(move.view.playable) > 1]
    assert [decision.number for decision in found.decisions] == free
    for decision in found.decisions[:16]:
        move, advice = moves[decision.number], advise(moves[decision.number].view)
        assert (decision.player, set(decision.chosen)) == (move.seat, set(move.cards))
        assert (decision.win, decision.grade) == (advice.win, advice.grade(move.cards))
        assert advice.grade(decision.best).loss == 0


@pytest.mark.parametrize("scores", [(0, 0), (108, 113)])
def test_a_throws_grade_is_the_same_whatever_the_hidden_cards_and_the_starter(scores):
    hidden = [(DEALER, "4D"), ("5C 5D 5H JS TD 4S", "5S"), ("3C 3D 7H 8H KH KS", "JD")]
    found = [reviewed(PONE, dealer, starter, scores=scores) for dealer, starter in hidden]
    (own,) = {decision for each in found for decision in each.decisions if decision.player == 0}
    assert own.chosen == cards("2S QC") and own.loss > 0
    assert len({each.end for each in found}) == 3


def test_a_cards_grade_is_the_same_whatever_the_opponent_still_holds():
    hands = (DEALER, "6D 5S 5H JC TC 3D")
    first, second = (reviewed(PONE, dealer, plays="KC 6D 9H").decisions[-1] for dealer in hands)
    assert first == second and first.chosen == cards("9H")


def test_a_starters_luck_is_its_result_less_the_share_of_starters_that_win():
    """Pone pegs too little to matter, and counts first. The dealer's fives are sure to go out."""
    hands = cards("TC QD KH KS 3C 7D"), cards("5C 5D 5H 5S 2C 9D")
    deal = Deal(hands, card("AC"), (hands[0][4:], hands[1][4:]))
    starters = [starter for starter in DECK if starter not in hands[0] + hands[1]]
    needed = 6
    enough = {s: count_hand(hands[0][:4], s).points >= needed for s in starters}
    assert 0 < sum(enough.values()) < len(starters)
    for starter in (card("KC"), card("4D")):
        record = Record(1, (deal._replace(starter=starter),), scores=(121 - needed, 104))
        luck = enough[starter] - fmean(enough.values())
        assert card_luck(record).starters == pytest.approx(luck, abs=1e-4)


def test_luck_and_errors_explain_most_of_how_the_chance_moves():
    """They are measured apart from it, so a wrong sign or size in any part would show."""
    easy, moved, explained = registry.named("easy"), [], []
    for seed in range(40):
        record = play_game([easy, easy], Record(seed % 2, seed=f"explained {seed}"))[0].record
        found = review(record._replace(deals=record.deals[:1]))
        moved.append(found.end - found.start)
        explained.append([*found.cards, found.loss[1] - found.loss[0]])
    slopes = np.linalg.lstsq(np.array(explained), moved, rcond=None)[0]
    assert slopes == pytest.approx([1, 1, 1, 1], abs=0.5)


@pytest.mark.parametrize("scores", [(20, 30), (104, 100), (117, 108)])
def test_the_cards_luck_in_the_starter_averages_zero_whatever_both_threw(scores):
    hands = cards("KC 9H 8S 2S 7D JC"), cards("2C 9C 5H JS 5C 5D")
    deals = (
        Deal(hands, starter, (hands[0][4:], hands[1][4:]))
        for starter in DECK
        if starter not in hands[0] + hands[1]
    )
    lucks = [card_luck(Record(1, (deal,), scores=scores)).starters for deal in deals]
    assert fmean(lucks) == pytest.approx(0, abs=1e-5) and max(lucks) - min(lucks) > 0.05


def test_the_luck_of_a_deal_is_in_the_cards_and_not_in_what_is_done_with_them():
    good, bad = (reviewed(PONE, hand) for hand in ("5C 5D 5H JS 2C 9C", "2C 9C 5H JS 5C 5D"))
    assert good.cards[:2] == bad.cards[:2] and good.cards.their_deals < -0.05


def test_a_review_grades_by_the_stakes_and_says_so():
    stakes, game = Stakes(1, 1, 0, -1), one_deal(PONE, DEALER, "4D", PLAYS, scores=(80, 112))[0]
    plain, found = review(game.record), review(game.record, stakes)
    assert found.loss[0] > plain.loss[0] + 0.01
    assert game_verdict.start_and_end(found, Voice()).endswith("Being skunked costs extra.")
    assert serial.loads(Review, serial.dumps(found)) == found
    assert_charged(found)


def test_too_high_a_claim_is_charged_to_whoever_made_it():
    found = reviewed(plays=PLAYS, claims=(9,), counting=Counting.MUGGINS)
    (claim,) = found.miscounts
    assert (claim.player, claim.points, claim.too_high) == (0, 4, True) and claim.loss > 0.03
    other = review(
        turned_to(
            1, one_deal(PONE, DEALER, "4D", PLAYS, claims=(9,), counting=Counting.MUGGINS)[0].record
        )
    )
    assert [(m.player, m.loss) for m in other.miscounts] == [
        (1, pytest.approx(claim.loss, abs=0.003))
    ]
    assert_charged(other)


def test_an_opponents_bad_throw_is_its_loss_and_not_my_luck():
    good, bad = (reviewed(PONE, hand) for hand in ("5C 5D 5H JS 2C 9C", "2C 9C 5H JS 5C 5D"))
    assert bad.loss[1] - good.loss[1] > 0.05
    assert bad.cards[:2] == good.cards[:2]


def test_his_heels_for_the_game_is_the_luck_of_the_starter():
    found = reviewed("AC 2H 2S 3D KC QC", "KD KS QH QS 9C TC", "JD", scores=(120, 119))
    assert_charged(found)
    assert (found.finished, found.end) == (True, 0)
    assert found.cards.starters < -0.3


def test_points_missed_under_muggins_are_a_loss_and_not_luck():
    right, short, excused = (
        reviewed(plays=PLAYS, claims=(claim,), counting=counting)
        for claim, counting in ((5, Counting.MUGGINS), (2, Counting.MUGGINS), (2, Counting.BY_HAND))
    )
    (missed,) = short.miscounts
    assert (missed.taken, missed.points) == (3, 6)
    assert missed.loss > 0.05 and missed.mark is Mark.BLUNDER
    assert short.loss[0] == pytest.approx(right.loss[0] + missed.loss)
    assert short.luck == pytest.approx(right.luck, abs=0.01)
    assert excused == right


def test_a_show_that_waits_for_a_claim_is_reviewed_up_to_it():
    found = reviewed(plays=PLAYS, counting=Counting.MUGGINS)
    assert_charged(found)
    assert (found.finished, found.moments[-1].step) == (False, Occasion.PLAY)


def test_seen_from_the_other_seat_the_luck_is_the_opposite():
    record, found = finished()
    deals = tuple(d._replace(hands=d.hands[::-1], thrown=d.thrown[::-1]) for d in record.deals)
    other = review(Record(1 - record.first_dealer, deals))
    assert (other.loss, other.luck) == (found.loss[::-1], pytest.approx(-found.luck, abs=2e-5))


def test_hard_loses_next_to_nothing_and_a_random_player_a_great_deal():
    pair = [registry.named("random"), registry.named("hard")]
    found = review(play_game(pair, Record(0, seed="losses", scores=(60, 60)))[0].record)
    assert found.loss[1] < 0.01 and found.loss[0] > 0.2


def test_an_illegal_record_is_refused():
    record, _ = finished()
    with pytest.raises(RecordError, match="deal 1"):
        review(record._replace(deals=(record.deals[0]._replace(plays=record.deals[0].plays[1:]),)))


def test_the_graph_has_a_moment_for_each_deal_move_starter_and_count():
    found = reviewed(plays=PLAYS)
    steps = "start deal throw throw starter" + " play" * 8 + " hand hand crib"
    assert [moment.step for moment in found.moments] == steps.split()
    record, found = finished()
    assert found.moments[-1].told == len(replay(record)[1])


@pytest.mark.parametrize(
    ("luck", "loss", "words"),
    [
        (-0.31, (0.06, 0), "The cards cost you 31%. Your decisions cost you 6%."),
        (-0.5, (0.001, 0), "The cards cost you 50%. Your decisions cost you nothing."),
        (0, (0.4, 0), "The cards were even. Your decisions cost you 40%."),
        (0.4, (0, 0), "The cards gave you 40%. Your decisions cost you nothing."),
        (
            0.2,
            (0.1, 0.3),
            "The cards gave you 20%. Your decisions cost you 10%. {x}’s errors gave you 30%.",
        ),
    ],
)
def test_the_verdict_is_in_plain_sentences(luck, loss, words):
    found = finished()[1]._replace(cards=CardLuck(luck), loss=loss)
    assert game_verdict.verdict(found, "{x}", Voice()) == words


def test_the_parts_of_the_luck_add_up_as_they_are_written():
    dice = Random(1)
    for _ in range(300):
        found = finished()[1]._replace(cards=CardLuck(*(dice.uniform(-0.3, 0.3) for _ in range(3))))
        parts = [part for _, part in game_verdict.luck_parts(found, Voice())]
        assert sum(round(100 * part) for part in parts) == round(100 * found.luck)
        assert parts == pytest.approx(found.cards, abs=0.01)
        assert game_verdict.left_over(found, Voice())[1] == pytest.approx(found.left_over, abs=0.03)


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"loss": 3}', "null"])
def test_text_that_is_no_review_is_refused(text):
    with pytest.raises(ValueError):
        serial.loads(Review, text)


def test_the_version_changes_with_the_weights_and_the_method_alone(tmp_path, monkeypatch):
    (tmp_path / "judge").mkdir()
    monkeypatch.setattr(resources, "FOLDER", tmp_path)
    versions = []
    for weight, method in ((0.5, 1), (0.5, 1), (0.6, 1), (0.6, 2)):
        np.savez(tmp_path / "judge" / "standard.npz", weights=np.array([weight]))
        monkeypatch.setattr("cribbage_qt.analysis.review._METHOD", method)
        versions.append(version.__wrapped__())
    assert versions[0] == versions[1] and len(set(versions)) == 3


def test_a_reviews_figures_change_only_with_its_version():
    """If the figures differ and the version does not, raise `review._METHOD`."""
    found = finished()[1]
    assert version() == "01b0a988c9d7ce3f"
    figures = *found.loss, *found.cards
    assert figures == pytest.approx([0.535, 0.071, 0.151, -0.199, -0.014], abs=2e-3)


def test_a_kept_review_and_the_coachs_words_need_neither_numpy_nor_qt():
    program = (
        "import sys, cribbage_qt.analysis.explanations.reasons;"
        "from cribbage_qt import serial; from cribbage_qt.analysis import review;"
        "review.version(); serial.loads(review.Review, input());"
        "print({'numpy', 'PySide6'} & set(sys.modules))"
    )
    command, text = [sys.executable, "-c", program], serial.dumps(finished()[1])
    done = subprocess.run(command, input=text, capture_output=True, text=True, cwd=ROOT)
    assert (done.stdout, done.stderr) == ("set()\n", "")
