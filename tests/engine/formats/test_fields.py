import pytest

from cribbage_qt.engine.formats import fields

KEYS = "first_dealer", "scores", "seed", "players", "muggins"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("{“format”: 1}", "line 1, column 2 has a curly quote"),
        ("{'format': 1}", "a single quote"),
        ('{"format":\xa01}', "column 11 has a non-breaking"),
        ('{"a": 1,\n"b": "José"}'.encode("cp1252"), "line 2 is not in UTF-8"),
        ('{"a": [1, 2,]}', "a comma too many"),
        ('{"a": 1 // one\n}', "a comment"),
        ('{"a": "5H”,\n"b": 1}', "is a straight quote missing"),
        ('{"a": [1', "ends too soon"),
        (r"{\rtf1\ansi", "word processor"),
        ('{"a": 5H}', "before 'H}'"),
        (" \r\n", "it is empty"),
    ],
)
def test_text_that_is_not_json_is_told_why(data, cause):
    with pytest.raises(ValueError, match=cause):
        fields.parse_object(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_each_of_notepads_unicode_encodings_is_read(encoding):
    assert fields.parse_object('{"a": "é♥"}'.encode(encoding)) == {"a": "é♥"}


def test_capitals_and_spacing_in_a_key_do_not_matter():
    source = {"Scores ": [1, 2], "firstDealer": 0}
    assert fields.with_keys(source, KEYS) == {"scores": [1, 2], "first_dealer": 0}


@pytest.mark.parametrize(
    ("source", "meant"),
    [
        ({"score": [1, 2]}, "scores"),
        ({"Score": "1-2"}, "scores"),
        ({"socres": [1, 2]}, "scores"),
        ({"scors": [1, 2]}, "scores"),
        ({"seeds": "a"}, "seed"),
        ({"mugins": True}, "muggins"),
    ],
)
def test_a_slip_in_a_key_is_not_passed_over(source, meant):
    with pytest.raises(ValueError, match=f'meant for "{meant}"'):
        fields.with_keys(source, KEYS)


def test_other_keys_are_left_alone():
    source = {"scorer": "Ann", "speed": 2, "final_scores": [121, 9], "notes": [], "": 0}
    assert fields.with_keys(source, KEYS) == source
    both = {"scores": [1, 2], "score": "121-90"}
    assert fields.with_keys(both, KEYS) == both
