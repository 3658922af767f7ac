"""The position in words, for those who cannot see the table."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.cards import Card, total
from cribbage_qt.views.table.snapshot import Key, Snapshot
from cribbage_qt.views.text.names import card_name, card_names
from cribbage_qt.views.text.players import players_of

translate = QCoreApplication.translate


def facts(snapshot: Snapshot) -> dict[str, str]:
    """What the table shows, by the part of it that shows it. Seats go by place, from the bottom."""
    table, players = snapshot.state, players_of(snapshot.state.seating)
    seats = sorted(range(table.rules.seats), key=table.place)
    said = {}
    for place, seat in enumerate(seats):
        side = table.rules.side_of(seat)
        if seat == players.you:
            text = translate("Position", "Your score: {score}")
        elif players.is_yours(side):
            text = translate("Position", "Your partner is {them}")
        else:
            text = translate("Position", "{them}’s score: {score}")
        said[f"score {place}"] = text.format(them=players.who(seat), score=table.scores[side])
    said["standing"] = snapshot.words.standing.replace("\n", ": ")
    if snapshot.cut:
        text = translate("Position", "{who} cut the {card}")
        said["pile"] = ". ".join(
            text.format(who=players.who(seat), card=card_name(card))
            for seat, _, card in snapshot.cut.latest
        )
    if table.dealer is not None:
        said["crib"] = players.hand(table.dealer, True)
    if table.starter:
        said["starter"] = translate("Position", "Starter: {card}").format(
            card=card_name(table.starter)
        )
    if table.shown:
        name = players.hand(table.shown.seat, table.shown.crib)
        said["pile"] = f"{name}: {card_names(sorted(table.shown.cards))}"
    elif table.dealer is not None:
        if table.starter:
            said["count"] = translate("Position", "Count: {count}").format(count=total(table.pile))
        if table.pile:
            laid = card_names(table.pile)
            if table.rules.seats > 2:
                text = translate("Position", "{card} by {who}")
                laid = ", ".join(
                    text.format(card=card_name(one.card), who=players.who(one.seat))
                    for one in table.laid[table.restart :]
                )
            said["pile"] = translate("Position", "Laid: {cards}").format(cards=laid)
        for seat in reversed(seats):
            name = players.hand(seat, False)
            if table.hands[seat]:
                held = card_names(sorted(table.held(seat))) or translate("Position", "no cards")
                text = f"{name}: {held}"
            else:
                text = translate("Position", "Cards in {hand}: {number}")
                text = text.format(hand=name, number=table.holds(seat))
            said[f"hand {table.place(seat)}"] = text
    return {part: text for part, text in said.items() if text}


def key_name(key: Key, snapshot: Snapshot, dim: bool) -> str:
    if isinstance(key, int):
        return translate("Position", "Face-down card {number}").format(number=key + 1)
    if not isinstance(key, Card):  # The ring rests on no other face-down card.
        return translate("Position", "The deck")
    if key in snapshot.marks.picked:
        return translate("Position", "{card}, chosen").format(card=card_name(key))
    if dim:
        return translate("Position", "{card}, too high to play").format(card=card_name(key))
    return card_name(key)
