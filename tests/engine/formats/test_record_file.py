import json

import pytest

from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.record import Counting
from cribbage_qt.engine.replay import RecordError, replay
from tests.helpers import SAMPLES

GONE = object()
HANDS = [["KC", "9H", "8S", "7D", "QC", "2S"], ["6D", "AS", "AH", "2C", "9C", "KD"]]
PLAYS = ["KC", "6D", "9H", "AS", "AH", "2C", "8S", "7D"]
DEAL = {"hands": HANDS, "thrown": [["QC", "2S"], ["9C", "KD"]], "starter": "4D", "plays": PLAYS}
BY_HAND = {"format": 2, "muggins": False}


def changed(source, changes):
    return {key: value for key, value in (source | changes).items() if value is not GONE}


def text(top=None, **deal):
    whole = {"format": 1, "first_dealer": 1, "deals": [changed(DEAL, deal)]}
    return json.dumps(changed(whole, top or {}), ensure_ascii=False)


def test_only_the_format_the_first_dealer_and_the_deals_are_needed():
    record = record_file.loads(text())
    assert (record.scores, record.seed, record.counting) == ((0, 0), None, Counting.AUTOMATIC)
    assert record_file.loads(text({"deals": []})).deals == ()


def test_a_byte_order_mark_crlf_unknown_keys_and_typed_cards_are_fine(tmp_path):
    loose = text({"note": {"by": "Zoë"}}, starter="4♦\ufe0f", plays=[c.lower() for c in PLAYS], x=1)
    path = tmp_path / "game.crib"
    path.write_bytes(loose.replace(", ", ",\r\n").encode("utf-8-sig"))
    assert record_file.read(path) == record_file.loads(text())


@pytest.mark.parametrize("thrown", [[[], []], [["QC", "2S"], []], [[], ["9C", "KD"]]])
def test_his_heels_waits_for_both_throws(thrown):
    game, _ = replay(record_file.loads(text(thrown=thrown, plays=[], starter="JD")))
    assert game.scores == (0, 0)
    assert game.to_move == tuple(player for player in (0, 1) if not thrown[player])


def test_names_and_seeds_are_free_text():
    record = record_file.loads(text({"players": ['"Zoë"\n}', ""], "seed": "{♣}"}))
    assert record_file.loads(record_file.dumps(record)) == record
    assert record.players == ('"Zoë"\n}', "")


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.crib")), ids=lambda path: path.name)
def test_a_sample_is_written_back_as_it_was_read(sample):
    assert record_file.dumps(record_file.read(sample)) == sample.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "not valid JSON"),
        (b"\xff\xfe\xfd", "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        (text()[:-9], "not valid JSON"),
        ("[]", "must be a JSON object"),
        (text({"format": GONE}), '"format" is missing'),
        (text({"first_dealer": GONE}), '"first_dealer" is missing'),
        (text({"deals": GONE}), '"deals" is missing'),
        (text({"format": 5, "deals": GONE}), "format 5 is newer"),
        (text({"format": 0}), '"format" must be'),
        (text({"format": "1"}), '"format" must be'),
        (text({"format": True}), '"format" must be'),
        (text({"first_dealer": 2}), '"first_dealer" must be'),
        (text({"scores": [121, 0]}), '"scores" must be .* 0 to 120, not 121'),
        (text({"scores": [0, -1]}), '"scores" must be'),
        (text({"scores": [0, 1.5]}), '"scores" must be'),
        (text({"scores": [0]}), '"scores" must be a list of 2'),
        (text({"players": "me"}), '"players" must be a list of 2'),
        (text({"players": ["me", 1]}), '"players" must be text'),
        (text({"seed": 7}), '"seed" must be text'),
        (text({"seed": "X"}).replace("X", r"\ud800"), '"seed" is not valid Unicode'),
        (text({"deals": {}}), '"deals" must be a list'),
        (text({"deals": [DEAL, None]}), "deal 2: it must be a JSON object"),
        *((text(**{key: GONE}), f'deal 1: "{key}" is missing') for key in DEAL),
        (text(hands=[HANDS[0][:5], HANDS[1]]), 'deal 1: "hands" must be a list of 6'),
        (text(starter=4), 'deal 1: a card in "starter" must be text'),
        (text(starter="4X"), "deal 1: '4X' is not a card"),
        (text(starter="KC"), "deal 1: KC is dealt twice"),
        (text(hands=[HANDS[0], HANDS[0]]), "deal 1: KC is dealt twice"),
        (text(thrown=[["QC"], []]), "deal 1: a throw is two cards"),
        (text(thrown=[["QC", "QC"], []]), "deal 1: QC is thrown twice"),
        (text(thrown=[["QC", "KD"], []]), "deal 1: KD is thrown, but is not in"),
        (text(thrown=[["QC", "2S"], []]), "deal 1: KC is played before both"),
        (text(plays=["6D"]), "deal 1: 6D is played out of turn"),
        (text(plays=["QC"]), "deal 1: QC is played, but is in the crib"),
        (text(plays=["4D"]), "deal 1: 4D is played, but is in neither hand"),
        (text(plays=["KC", "6D", "KC"]), "deal 1: KC is played twice"),
        (text(plays=[*PLAYS[:4], "8S"]), "deal 1: 8S would take the count to 34"),
        (text(plays=[*PLAYS, "QC"]), "deal 1: QC is played"),
        (text({"deals": [DEAL, DEAL]}), "deal 2: KC is played out of turn"),
        (text({"deals": [DEAL | {"plays": []}, DEAL]}), "deal 1: it is unfinished"),
        (text({"scores": [0, 119]}), "deal 1: 2C is played after the game ended"),
        (text({"scores": [115, 0], "deals": [DEAL, DEAL]}), "deal 2: .* after the game ended"),
        (text({"format": 2}), '"muggins" is missing'),
        (text({"format": 2, "muggins": 1}), '"muggins" must be true or false'),
        (text(BY_HAND, claims=[30]), 'deal 1: "claims" must be'),
        (text(BY_HAND, claims=5), 'deal 1: "claims" must be a list'),
        (text(BY_HAND, claims=[5, 2]), "deal 1: a claim of 2 is made"),
        (text(BY_HAND, claims=[5], plays=[]), "deal 1: a claim of 5 is made before the play"),
        (text(BY_HAND | {"deals": [DEAL, DEAL]}), "deal 1: it is unfinished"),
    ],
    ids=lambda value: value if len(value) < 60 else "",
)
def test_a_bad_record_is_refused_with_its_cause(data, cause):
    with pytest.raises(RecordError, match=cause):
        record_file.loads(data)


def test_a_file_over_a_megabyte_is_refused(tmp_path):
    path = tmp_path / "game.crib"
    path.write_text(text().ljust(1_000_000))
    record_file.read(path)
    path.write_text(text().ljust(1_000_001))
    with pytest.raises(RecordError, match="over 1 MB"):
        record_file.read(path)


def test_a_key_is_read_whatever_its_capitals():
    typed = text(
        {"Scores": [10, 20], "First Dealer": 1, "first_dealer": GONE}, Plays=PLAYS, plays=GONE
    )
    assert record_file.loads(typed) == record_file.loads(text({"scores": [10, 20]}))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (text({"score": [10, 20]}), '"score" is not a key: is it meant for "scores"'),
        (text(BY_HAND, claim=[5]), 'deal 1: "claim" is not a key'),
        (text({"muggins": True}), '"muggins" needs "format": 2'),
        (text(claims=[5]), 'deal 1: "claims" needs "format": 2'),
        (text({"game": "lowball"}), '"game" needs "format": 3'),
        (text(BY_HAND | {"claimers": [1]}), '"claimers" needs "format": 3'),
    ],
    ids=lambda value: value if len(value) < 60 else "",
)
def test_a_key_that_would_change_the_score_is_never_passed_over(data, cause):
    with pytest.raises(RecordError, match=cause):
        record_file.loads(data)


@pytest.mark.parametrize(
    "more", [{"muggins": False}, {"game": "Club final"}, {"game": 7}, {"games": 3}, {"date": "May"}]
)
def test_a_key_that_changes_nothing_is_fine(more):
    assert record_file.loads(text(more)) == record_file.loads(text())
