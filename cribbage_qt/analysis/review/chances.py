"""Player 0's chance when nobody has a move to choose. Importing this loads no NumPy."""

from cribbage_qt.engine.consequences import Phase, winner_of
from cribbage_qt.engine.game import Game
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.view import View


def chance_between_moves(record: Record, scores: tuple[int, ...], counted: int) -> float:
    """In the show of the record's last deal, with so many of its counts among the `scores`.

    With the crib counted too, or with no deal yet, it is the chance before the next.
    """
    from cribbage_qt.ai.judge import evaluate

    rules, deals = record.rules, len(record.deals)
    if rules.game_hole in scores:
        return float(winner_of(scores, record._replace(resigned=None)) == 0)
    in_show = deals > 0 and counted <= rules.seats
    dealer = record.dealer_of(deals if in_show else deals + 1)
    if in_show:
        shown = map(record.deals[-1].kept, rules.round_from(dealer)[:counted])
        return evaluate.show_chance(_after_the_play(record, scores), tuple(shown))
    return evaluate.before_deal(scores, dealer, rules)


def _after_the_play(record: Record, scores: tuple[int, ...]) -> View:
    deal = record.deals[-1]
    hands = map(deal.kept, range(record.rules.seats))
    held = [tuple([card for card in hand if card not in deal.plays]) for hand in hands]
    return Game(record, Phase.CLAIM, scores, scores, tuple(held)).view(0)
