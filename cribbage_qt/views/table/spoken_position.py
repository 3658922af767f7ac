"""The position in words, for those who cannot see the table."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.cards import Card, total
from cribbage_qt.engine.record import COMPUTER, PERSON
from cribbage_qt.views.table.picture import Key, Picture
from cribbage_qt.views.text.names import card_name, card_names, hand_name

translate = QCoreApplication.translate


def facts(picture: Picture) -> dict[str, str]:
    """What the table shows, by the part of it that shows it."""
    table, them = picture.tableau, picture.words.names[COMPUTER]
    said = {
        "mine": translate("Position", "Your score: {score}").format(score=table.scores[PERSON]),
        "theirs": translate("Position", "{them}’s score: {score}").format(
            them=them, score=table.scores[COMPUTER]
        ),
        "standing": picture.words.standing.replace("\n", ": "),
    }
    if picture.cut and (cut := [one.card for one in picture.cut.latest]):
        said["pile"] = translate("Position", "You cut the {mine}, and {them} the {theirs}").format(
            mine=card_name(cut[PERSON]), them=them, theirs=card_name(cut[COMPUTER])
        )
    if table.dealer is not None:
        said["crib"] = hand_name(table.dealer, True, them)
    if table.starter:
        said["starter"] = translate("Position", "Starter: {card}").format(
            card=card_name(table.starter)
        )
    if table.shown:
        name = hand_name(table.shown.seat, table.shown.crib, them)
        said["pile"] = f"{name}: {card_names(sorted(table.shown.cards))}"
    elif table.dealer is not None:
        if table.starter:
            said["count"] = translate("Position", "Count: {count}").format(count=total(table.pile))
        if table.pile:
            said["pile"] = translate("Position", "Laid: {cards}").format(
                cards=card_names(table.pile)
            )
        said["their hand"] = translate("Position", "Cards in {them}’s hand: {number}").format(
            them=them, number=len(table.held(COMPUTER))
        )
        held = card_names(sorted(table.held(PERSON))) or translate("Position", "no cards")
        said["hand"] = translate("Position", "Your hand: {cards}").format(cards=held)
    return {part: text for part, text in said.items() if text}


def key_name(key: Key, picture: Picture, dim: bool) -> str:
    if not isinstance(key, Card):
        return translate("Position", "Face-down card {number}").format(number=int(key) + 1)
    if key in picture.marks.picked:
        return translate("Position", "{card}, chosen").format(card=card_name(key))
    if dim:
        return translate("Position", "{card}, too high to play").format(card=card_name(key))
    return card_name(key)
