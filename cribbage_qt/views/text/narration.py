"""Each event as a sentence."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine import events
from cribbage_qt.engine.calls import hand_parts, play_call, read_out
from cribbage_qt.engine.events import Event, Source
from cribbage_qt.views.text.names import card_name, card_names
from cribbage_qt.views.text.players import Players

translate = QCoreApplication.translate


def score_call(jump: events.Scored) -> str:
    """What a player says as they peg."""
    if not jump.combos and jump.source in (Source.PLAY, Source.HAND, Source.CRIB):
        return translate("Narration", "{points}, as claimed").format(points=jump.points)
    if jump.source is Source.PLAY:
        return play_call(jump.combos, translate)
    if jump.source in (Source.HAND, Source.CRIB):
        return read_out(hand_parts(jump.combos, translate), translate)
    return {
        Source.HEELS: translate("Narration", "His heels for {points}"),
        Source.GO: translate("Narration", "Go for {points}"),
        Source.LAST_CARD: translate("Narration", "Last card for {points}"),
        Source.FOR_LAST: translate("Narration", "Three for last"),
        Source.MUGGINS: translate("Narration", "Muggins for {points}"),
        Source.FALSE_CALL: translate("Narration", "{points} for the false call"),
        Source.REAL_CARDS: "{points}",
    }[jump.source].format(points=jump.points)


def go_call(seat: int, players: Players) -> str:
    if seat == players.you:
        return translate("Narration", "You can’t play: go.")
    return translate("Narration", "{them} says go.").format(them=players.who(seat))


def result(won: events.Won, players: Players) -> str:
    rules, side = players.seating.rules, players.side(won.winner)
    if players.is_yours(won.winner):
        return translate("Narration", "{side} win!").format(side=side)
    if rules.seats > rules.sides:
        return translate("Narration", "{side} win").format(side=side)
    return translate("Narration", "{side} wins").format(side=side)


def margin(won: events.Won, players: Players) -> str:
    rules = players.seating.rules
    losers = [side for side in range(rules.sides) if side != won.winner]
    if won.resigned is not None:
        scores = (f"{players.side(side)}\xa0{won.scores[side]}" for side in (won.winner, *losers))
        text = translate("Narration", "{who} resigned. {scores}.")
        return text.format(who=players.who(won.resigned), scores=", ".join(scores))
    if len(losers) > 1:
        how = (
            translate("Narration", "{who} {score}."),
            translate("Narration", "{who} {score}: skunked!"),
            translate("Narration", "{who} {score}: double skunked!"),
        )
        return " ".join(
            how[won.skunks[side]].format(who=players.side(side), score=won.scores[side])
            for side in losers
        )
    if rules.out_loses:
        text = translate("Narration", "{winner} to {loser}: the first to go out loses.")
    elif won.skunk and rules.one_count:
        text = translate("Narration", "{winner} to {loser}: a lurch!")
    else:
        text = (
            translate("Narration", "{winner} to {loser}."),
            translate("Narration", "{winner} to {loser}: a skunk!"),
            translate("Narration", "{winner} to {loser}: a double skunk!"),
        )[won.skunk]
    return text.format(winner=won.scores[won.winner], loser=won.scores[losers[0]])


def verdict(counted: events.Counted, players: Players) -> str:
    """How a player's own total compares with the true one."""
    claim, points = counted.claim, counted.count.points
    if claim is None:
        return ""
    if claim == points:
        text = translate("Narration", "{who} counted {claim}: right.")
    elif claim < points:
        text = translate("Narration", "{who} counted {claim} and missed {difference}.")
    else:
        text = translate("Narration", "{who} counted {claim}, which is {difference} too many.")
    who = players.who(counted.shown.seat)
    return text.format(who=who, claim=claim, difference=abs(points - claim))


def claim_made(claimed: events.Claimed, players: Players) -> str:
    text = translate("Narration", "{who} claimed {points}.")
    if not claimed.points:
        text = translate("Narration", "{who} claimed nothing.")
    return text.format(who=players.who(claimed.seat), points=claimed.points)


def claim_checked(checked: events.Checked, players: Players) -> str:
    """What came of a claim, unless it was right and was agreed."""
    claimed, points = checked.claimed, checked.points
    if checked.is_called:
        text = translate("Narration", "{caller} called muggins: it scores {points}, not {claim}.")
        if claimed.points == points:
            text = translate("Narration", "{caller} called muggins, but {claim} was right.")
    elif claimed.points != points:
        text = translate("Narration", "{who} claimed {claim} for {points}, and nobody called it.")
    else:
        return ""
    who, caller = players.who(claimed.seat), players.who(checked.seat)
    return text.format(who=who, caller=caller, claim=claimed.points, points=points)


def announcement(event: Event, players: Players) -> str:
    """For a screen reader: all that a sighted player sees happen."""
    match event:
        case events.Dealt(number, dealer, hands):
            text = translate("Narration", "Deal {number}. {crib}.")
            if players.you is not None:
                text = translate("Narration", "Deal {number}. {crib}. You hold {cards}.")
            held = card_names(sorted(hands[players.you or 0]))
            return text.format(number=number, crib=players.hand(dealer, True), cards=held)
        case events.Threw(seat, cards) if seat == players.you:
            return translate("Narration", "You throw {cards}.").format(cards=card_names(cards))
        case events.Threw(seat):
            text = translate("Narration", "{them} throws two cards.")
            if players.seating.rules.thrown == 1:
                text = translate("Narration", "{them} throws a card.")
            return text.format(them=players.who(seat))
        case events.Turned(starter):
            return translate("Narration", "The starter is the {card}.").format(
                card=card_name(starter)
            )
        case events.Played(seat, card, count):
            return translate("Narration", "{who}: {card}. Count {count}.").format(
                who=players.who(seat), card=card_name(card), count=count
            )
        case events.SaidGo(seat):
            return go_call(seat, players)
        case events.Restarted():
            return translate("Narration", "The count starts again.")
        case events.Shown(seat, crib, cards, starter):
            return translate("Narration", "{hand}: {cards}, with the {starter}.").format(
                hand=players.hand(seat, crib),
                cards=card_names(sorted(cards)),
                starter=card_name(starter),
            )
        case events.Claimed():
            return claim_made(event, players)
        case events.Checked():
            return claim_checked(event, players)
        case events.Counted(_, count):
            call = read_out(hand_parts(count.combos, translate), translate)
            return f"{call}. {verdict(event, players)}".strip()
        case events.Scored(seat, _, source, points, _, after):
            call = f"+{points}" if source in (Source.HAND, Source.CRIB) else score_call(event)
            return translate("Narration", "{who}: {call}. Score {score}.").format(
                who=players.who(seat), call=call, score=after
            )
        case events.Won():
            return f"{result(event, players)} {margin(event, players)}"
