"""Each event as a sentence."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine import events
from cribbage_qt.engine.calls import hand_parts, play_call, read_out
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.engine.record import PERSON
from cribbage_qt.views.text.names import card_name, card_names, hand_name, who

translate = QCoreApplication.translate


def score_call(jump: events.Scored) -> str:
    """What a player says as they peg."""
    if jump.source is Source.PLAY:
        return play_call(jump.combos, translate)
    if jump.source in (Source.HAND, Source.CRIB):
        return read_out(hand_parts(jump.combos, translate), translate)
    return {
        Source.HEELS: translate("Narration", "His heels for {points}"),
        Source.GO: translate("Narration", "Go for {points}"),
        Source.LAST_CARD: translate("Narration", "Last card for {points}"),
        Source.MUGGINS: translate("Narration", "Muggins for {points}"),
    }[jump.source].format(points=jump.points)


def go_call(player: int, them: str) -> str:
    if player == PERSON:
        return translate("Narration", "You can’t play: go.")
    return translate("Narration", "{them} says go.").format(them=them)


def result(won: events.Won, them: str) -> str:
    if won.winner == PERSON:
        return translate("Narration", "You win!")
    return translate("Narration", "{them} wins").format(them=them)


def margin(won: events.Won) -> str:
    return (
        translate("Narration", "{high} to {low}."),
        translate("Narration", "{high} to {low}: a skunk!"),
        translate("Narration", "{high} to {low}: a double skunk!"),
    )[won.skunk].format(high=max(won.scores), low=min(won.scores))


def verdict(counted: events.Counted) -> str:
    """How the person's own total compares with the true one."""
    claim, points = counted.claim, counted.count.points
    if claim is None:
        return ""
    if claim == points:
        text = translate("Narration", "You counted {claim}: right.")
    elif claim < points:
        text = translate("Narration", "You counted {claim} and missed {difference}.")
    else:
        text = translate("Narration", "You counted {claim}, which is {difference} too many.")
    return text.format(claim=claim, difference=abs(points - claim))


def announcement(event: Event, them: str) -> str:
    """For a screen reader: all that a sighted player sees happen, and no hidden card."""
    match event:
        case events.Dealt(number, dealer, hands):
            return translate("Narration", "Deal {number}. {crib}. You hold {cards}.").format(
                number=number,
                crib=hand_name(dealer, True, them),
                cards=card_names(sorted(hands[PERSON])),
            )
        case events.Threw(player, cards) if player == PERSON:
            return translate("Narration", "You throw {cards}.").format(cards=card_names(cards))
        case events.Threw():
            return translate("Narration", "{them} throws two cards.").format(them=them)
        case events.Turned(starter):
            return translate("Narration", "The starter is the {card}.").format(
                card=card_name(starter)
            )
        case events.Played(player, card, count):
            return translate("Narration", "{who}: {card}. Count {count}.").format(
                who=who(player, them), card=card_name(card), count=count
            )
        case events.SaidGo(player):
            return go_call(player, them)
        case events.Restarted():
            return translate("Narration", "The count starts again.")
        case events.Shown(player, crib, cards, starter):
            return translate("Narration", "{hand}: {cards}, with the {starter}.").format(
                hand=hand_name(player, crib, them),
                cards=card_names(sorted(cards)),
                starter=card_name(starter),
            )
        case events.Counted(_, count):
            call = read_out(hand_parts(count.combos, translate), translate)
            return f"{call}. {verdict(event)}".strip()
        case events.Scored(player, _, source, points, _, after):
            call = f"+{points}" if source in (Source.HAND, Source.CRIB) else score_call(event)
            return translate("Narration", "{who}: {call}. Score {score}.").format(
                who=who(player, them), call=call, score=after
            )
        case events.Won():
            return f"{result(event, them)} {margin(event)}"
