"""What the table says of friends: whom it waits for, and what they have just done."""

from PySide6.QtCore import QCoreApplication

from cribbage_qt.engine.game import Phase
from cribbage_qt.model.friends.feed import FriendsFeed
from cribbage_qt.model.game.prompt import Waiting
from cribbage_qt.remote.guest import Guest
from cribbage_qt.remote.report import Report
from cribbage_qt.views.friends.words import listed
from cribbage_qt.views.text.names import level_name
from cribbage_qt.views.text.players import players_of

translate = QCoreApplication.translate


def awaited(feed: FriendsFeed) -> str:
    """Nothing where the table's own prompt says it all."""
    party, report, who = feed.party, feed.report, players_of(feed.seating).who
    if feed.over:
        return " ".join(filter(None, (_resignation(report), _next_game(feed))))
    if feed.waiting not in (Waiting.OTHER, Waiting.NOTHING):
        return ""
    away = [n for n in party.to_move if n in report.voters and not report.seats[n].present]
    if isinstance(party, Guest) and not party.in_touch:
        away = [report.host]
    if away:
        text = translate("Friends", "Waiting for {names} to come back…")
        return text.format(names=listed(map(who, away)))
    if feed.waiting is Waiting.NOTHING or not set(party.to_move) & set(report.voters):
        return ""
    text = {
        Phase.THROW: translate("Friends", "Waiting for {names} to throw…"),
        Phase.CLAIM: translate("Friends", "Waiting for {names} to count…"),
    }.get(party.phase or Phase.PLAY, translate("Friends", "Waiting for {names} to play…"))
    return text.format(names=listed(map(who, party.to_move)))


def _resignation(report: Report) -> str:
    if report.ending is None or (seat := report.ending.resigned) is None:
        return ""
    if seat == report.seat:
        return translate("Friends", "You resigned.")
    return translate("Friends", "{name} resigned.").format(name=report.seats[seat].name)


def _next_game(feed: FriendsFeed) -> str:
    report, who = feed.report, players_of(feed.seating).who
    if feed.missing:
        text = translate("Friends", "Another game needs {names} at the table.")
        return text.format(names=listed(map(who, feed.missing)))
    ready = [n for n in report.voters if report.seats[n].ready]
    text, seats = translate("Friends", "Ready for another game: {names}."), ready
    if report.seat in ready:
        text = translate("Friends", "Waiting for {names} to be ready…")
        seats = [n for n in report.voters if n not in ready]
    return text.format(names=listed(map(who, seats))) if seats else ""


def news(old: Report, new: Report) -> list[str]:
    """For the chat."""
    lines = []
    for seat, (was, now) in enumerate(zip(old.seats, new.seats, strict=True)):
        text = ""
        if now.stand_in and not was.stand_in:
            text = translate("Friends", "The computer ({level}) is playing for {name}.")
        elif now.present and not was.present and now.is_person and seat != new.seat:
            text = translate("Friends", "{name} is here.")
        elif was.present and not now.present:
            text = translate("Friends", "{name} has gone.")
        name = now.name or was.name
        lines.append(text.format(name=name, level=level_name(now.stand_in)))
    if new.number == old.number and new.undos > old.undos:
        lines.append(translate("Friends", "A move was taken back."))
    elif old.undo_votes and not new.undo_votes:
        lines.append(translate("Friends", "No move was taken back."))
    if new.help_allowed and not old.help_allowed:
        lines.append(
            translate("Friends", "Hints, the tutor and the chance of winning are allowed.")
        )
    elif old.help_allowed and not new.help_allowed:
        lines.append(translate("Friends", "Hints, the tutor and the chance of winning are off."))
    elif _help_wanted(old) and not _help_wanted(new):
        lines.append(translate("Friends", "Help was not agreed, and stays off."))
    return list(filter(None, lines))


def _help_wanted(report: Report) -> bool:
    return any(report.seats[n].allows_help for n in report.voters)
