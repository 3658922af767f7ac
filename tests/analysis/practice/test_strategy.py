from cribbage_qt.analysis.board import par_holes
from cribbage_qt.analysis.insights.themes import Theme
from cribbage_qt.analysis.practice import strategy
from cribbage_qt.engine.rules import STANDARD
from cribbage_qt.resources import FOLDER

PAGES = FOLDER / "help" / "en" / "strategy"


def page(name):
    return strategy.page((PAGES / f"{name}.md").read_text(encoding="utf-8"))


def test_the_tables_of_throws_bear_out_the_advice():
    theirs, own = (
        {tuple(card.rank for card in throw): mean for throw, mean in block.means.items()}
        for name in (Theme.FEEDING_CRIB, Theme.STARVING_CRIB)
        for block in page(name)
        if isinstance(block, strategy.Cribs)
    )
    for means in (theirs, own):
        assert [list(means)[n] for n in (0, -1)] == [(5, 5), (10, 13)]
    assert all(own[throw] < theirs[throw] for throw in own.keys() & theirs.keys())


def test_the_page_on_par_gives_the_holes_that_the_board_marks():
    text = " ".join(block for block in page("par") if isinstance(block, str))
    assert f"**{', '.join(map(str, par_holes(True, STANDARD)))}**" in text
    assert "{" not in text
