"""The card that a club player keeps through an evening."""

from html import escape

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.match import spread
from cribbage_qt.model.game.prompt import MatchScore
from cribbage_qt.views.text.numbers import number
from cribbage_qt.views.text.players import Players

translate = QCoreApplication.translate


def card_html(standing: MatchScore, players: Players) -> str:
    """That of the first person here: each game's points and spread, and their totals."""
    side, results = players.seating.rules.side_of(players.seating.people[0]), standing.results
    titles = translate("Card", "Game"), translate("Card", "Points"), translate("Card", "Spread")
    games = [
        (n, one.points if one.winner == side else 0, number(spread([one], side), signed=True))
        for n, one in enumerate(results, 1)
    ]
    in_all = number(spread(results, side), signed=True)
    total = translate("Card", "Total"), standing.after[side], in_all
    rows = [_row("th", titles), *(_row("td", game) for game in games), _row("th", total)]
    title = translate("Card", "Club card: {who}").format(who=players.side(side))
    look = 'width="100%" border="1" cellpadding="2" style="border-collapse: collapse"'
    return f"<big><b>{escape(title)}</b></big><table {look}>{''.join(rows)}</table>"


def _row(tag: str, cells: tuple[object, ...]) -> str:
    return "<tr>" + "".join(f'<{tag} align="center">{cell}</{tag}>' for cell in cells) + "</tr>"
