"""Cards in rich text."""

import re
from collections.abc import Iterable
from html import escape

from cribbage_qt.engine.cards import Card
from cribbage_qt.engine.formats.typed_cards import parse_card
from cribbage_qt.views.art.cards import ink
from cribbage_qt.views.art.theme import is_dark
from cribbage_qt.views.text.names import card_sign

_SIGN = re.compile("(10|[A2-9JQK])[♣♦♥♠]\ufe0e")
_ON_DARK = {"C": "#ffffff", "D": "#ff9a90", "H": "#ff9a90", "S": "#ffffff"}
_FOUR_ON_DARK = _ON_DARK | {"C": "#7fe09a", "D": "#9cc0ff"}


def text_ink(suit: str, four_colour: bool, on_cloth: bool = False) -> str:
    """A suit's colour on the theme's own background, or on the table's."""
    if on_cloth or is_dark():
        return (_FOUR_ON_DARK if four_colour else _ON_DARK)[suit]
    return ink(suit, four_colour)


def chips(cards: Iterable[Card], four_colour: bool, on_cloth: bool = False) -> str:
    return " ".join(
        f'<b style="color: {text_ink(card.suit, four_colour, on_cloth)}">{card_sign(card)}</b>'
        for card in cards
    )


def with_chips(text: str, four_colour: bool, on_cloth: bool = False) -> str:
    """Plain text as HTML, with each card that it names in its suit's colour."""
    html = escape(text, quote=False).replace("\n", "<br>")
    return _SIGN.sub(lambda sign: chips([parse_card(sign[0])], four_colour, on_cloth), html)
