"""Player 0's chance when nobody has a move to choose. Importing this loads no NumPy."""

from cribbage_qt.ai.any_form.short_game import plays_as_standard, standard_scores
from cribbage_qt.engine.consequences import Phase, winner_of
from cribbage_qt.engine.game import Game
from cribbage_qt.engine.record import Record
from cribbage_qt.engine.view import View


def chance_between_moves(record: Record, scores: tuple[int, ...], counted: int) -> float:
    """In the show of the record's last deal, with so many of its counts among the `scores`.

    With the crib counted too, or with no deal yet, it is the chance before the next.
    """
    from cribbage_qt.ai.any_form import evaluate as any_form
    from cribbage_qt.ai.evaluation import evaluate
    from cribbage_qt.analysis.review.show_chances import ShowChances

    rules, deals = record.rules, len(record.deals)
    if rules.game_hole in scores:
        return float(winner_of(scores, rules) == 0)
    in_show = deals > 0 and counted <= rules.seats
    dealer = record.dealer_of(deals if in_show else deals + 1)
    if plays_as_standard(rules):
        scores = standard_scores(scores, rules)
        if in_show:
            return ShowChances(record.deals[-1], dealer).chance(scores, counted)
        return evaluate.win_chance(scores, dealer == 0)
    if in_show:
        shown = map(record.deals[-1].kept, rules.round_from(dealer)[:counted])
        return any_form.show_chance(_after_the_play(record, scores), tuple(shown))
    return any_form.win_chance(scores, dealer, rules)


def _after_the_play(record: Record, scores: tuple[int, ...]) -> View:
    deal = record.deals[-1]
    hands = map(deal.kept, range(record.rules.seats))
    held = [tuple([card for card in hand if card not in deal.plays]) for hand in hands]
    return Game(record, Phase.CLAIM, scores, scores, tuple(held)).view(0)
