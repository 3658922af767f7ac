import pytest

from cribbage_qt.analysis.insights.themes import (
    LOWBALL_THEMES,
    Skill,
    Theme,
    skill_name,
    theme_name,
    theme_of,
)
from tests.analysis.advised import holding, positions, to_throw
from tests.helpers import cards


@pytest.mark.parametrize(
    ("hand", "dealer", "scores", "throw", "theme"),
    [
        ("AC 3D 7H 7S 9C 9D", False, (0, 0), "9C 9D", Theme.FEEDING_CRIB),
        ("4S 5S 6D 7C JD KD", True, (0, 0), "7C KD", Theme.STARVING_CRIB),
        ("2S 7C 7H 8S 9C KD", False, (0, 0), "9C KD", Theme.BREAKING_RUN),
        ("4D 5H 5S 7H TH KD", True, (0, 0), "4D KD", Theme.WEAK_HAND),
        ("2S 4C 4S 7S TS KD", False, (61, 68), "4C KD", Theme.PEGGING_CARDS),
        ("2D 3C 6D 7C TC QC", False, (112, 120), "2D 3C", Theme.BOARD),
    ],
)
def test_a_poor_throw_is_sorted_into_its_theme(hand, dealer, scores, throw, theme):
    assert theme_of(to_throw(hand, dealer, scores), cards(throw)) is theme


@pytest.mark.parametrize(
    ("hand", "pile", "laid", "played", "theme"),
    [
        ("4C 5D TH JS", "", "", "5D", Theme.BAD_LEAD),
        ("7C 8D 9H", "3C TD", "3C", "8D", Theme.FIVE_OR_21),
        ("5C 7C QH KD", "TH", "", "KD", Theme.MISSING_POINTS),
        ("AH TC TH", "4H 9D", "4H", "TC", Theme.PLAYING_ON),
    ],
)
def test_a_poor_card_is_sorted_into_its_theme(hand, pile, laid, played, theme):
    assert theme_of(holding(hand, pile, laid=laid), cards(played)) is theme


def test_the_best_move_has_no_theme_and_a_throw_never_has_one_of_the_play():
    found = set()
    for advice in positions():
        assert theme_of(advice, advice.best) is None
        themes = {theme_of(advice, option.cards) for option in advice.options} - {None}
        other = Skill.PEGGING if advice.view.must_throw else Skill.THROWING
        assert all(theme.skill is not other for theme in themes)
        found |= themes
    assert found >= set(Theme) - {Theme.MISCOUNT, Theme.PEGGING_CARDS, *LOWBALL_THEMES}


def test_every_theme_and_skill_has_its_own_name():
    assert len({*map(theme_name, Theme), *map(skill_name, Skill)}) == len(Theme) + len(Skill)
