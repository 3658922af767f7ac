"""Changing how a game is counted, part of the way through. No peg that has been seen moves."""

from cribbage_qt.engine import show
from cribbage_qt.engine.record import NO_CLAIMS, Counting, Record, ShowRule
from cribbage_qt.engine.scoring import count_cards


def misclaims(record: Record, number: int) -> list[int]:
    """By how much each claim of deal `number` was too high."""
    deal, dealer = record.deals[number - 1], record.dealer_of(number)
    places = record.show_rule(number).claimed
    shown = (show.shown_at(place, deal, dealer, record.rules) for place in places)
    return [
        claim - count_cards(hand.cards, hand.starter, hand.crib).points
        for claim, hand in zip(deal.claims, shown, strict=False)
    ]


def recounted(record: Record, counting: Counting, claimers: tuple[int, ...], seen: int) -> Record:
    """The record, counted this way after the first `seen` counts of its last deal.

    Full muggins is for a whole game, so it begins or ends only before the first card is laid.
    """
    full, begun = Counting.FULL_MUGGINS, any(deal.plays for deal in record.deals)
    if not record.rules.allows_claims or record.real_cards or (begun and record.counting is full):
        return record
    counting = Counting.MUGGINS if begun and counting is full else counting
    wanted = record._replace(counting=counting, claimers=claimers)
    if not begun:
        return wanted._replace(deals=tuple(deal._replace(show_rule=None) for deal in record.deals))
    rules = [record.show_rule(number) for number in range(1, len(record.deals) + 1)]
    if rules:
        last, number = rules[-1], len(rules)
        made = last.claimed[: len(record.deals[-1].claims)]
        seen = max(seen, made[-1] + 1) if made else seen
        done = [place for place in last.claimed if place < seen]
        to_come = [place for place in wanted.usual_show_rule(number).claimed if place >= seen]
        settled = any(misclaims(record, number)) or (done and counting is Counting.AUTOMATIC)
        claimed, forgiven = (*done, *to_come), tuple(n for n in last.forgiven if n in made)
        rules[-1] = ShowRule(last.counting if settled else counting, claimed, forgiven)
    deals = []
    for number, (deal, rule) in enumerate(zip(record.deals, rules, strict=True), 1):
        usual = wanted.usual_show_rule(number)
        if not rule.claimed:
            rule = NO_CLAIMS if usual.claimed else usual
        deals.append(deal._replace(show_rule=None if rule == usual else rule))
    return wanted._replace(deals=tuple(deals))
