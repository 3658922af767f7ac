"""Deals from a seed, made so that anyone can check one with `sha256sum`."""

import secrets
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256

from cribbage_qt.engine.cards import DECK, Card, Cards
from cribbage_qt.engine.record import Deal, Record
from cribbage_qt.engine.rules import STANDARD, Rules

_NAMED = [(str(card).encode(), card) for card in DECK]


def new_seed() -> str:
    return secrets.token_hex(16)


def fingerprint(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def seed_of(shares: Sequence[str]) -> str:
    """One that nobody chose, from a random share of each program's, by seat."""
    return fingerprint(":".join(shares))[:32]


@lru_cache(maxsize=32)  # A match plays each deal twice.
def shuffled(seed: str, number: int) -> Cards:
    """The deck for deal `number`, from 1. Deal 0 is the deck for the cut."""
    after_the_prefix = sha256(f"{seed}:{number}:".encode()).copy
    digests = {}
    for name, card in _NAMED:
        hashed = after_the_prefix()
        hashed.update(name)
        digests[hashed.digest()] = card
    # Digests sort as their hex spellings do.
    return tuple([digests[digest] for digest in sorted(digests)])


def seeded_deal(seed: str, number: int, dealer: int, rules: Rules = STANDARD) -> Deal:
    """Each seat from the dealer's left takes its hand, then the crib its card, then the starter."""
    deck, size = shuffled(seed, number), rules.dealt
    turns = [(seat - dealer - 1) % rules.seats for seat in range(rules.seats)]
    hands = tuple([deck[turn * size : (turn + 1) * size] for turn in turns])
    *from_pack, starter = deck[rules.seats * size : rules.cards_in_a_deal]
    return Deal(hands, starter, ((),) * rules.seats, from_pack=tuple(from_pack))


def dealt_from_seed(record: Record) -> bool:
    """Whether every listed deal is the one that the record's seed gives."""
    return record.seed is not None and all(
        _cards(deal) == _cards(seeded_deal(record.seed, n, record.dealer_of(n), record.rules))
        for n, deal in enumerate(record.deals, 1)
    )


def _cards(deal: Deal) -> tuple[list[set[Card]], Cards, Card]:
    return list(map(set, deal.hands)), deal.from_pack, deal.starter
