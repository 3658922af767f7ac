"""A whole sentence for each idea. Only names of cards, scores and numbers are put into it."""

from cribbage_qt.analysis.facts import Idea
from cribbage_qt.engine.calls import Translate


def sentence(idea: Idea, translate: Translate) -> str:
    return (_of_cards(translate) | _against_cards(translate) | _of_throws(translate)).get(
        idea
    ) or _of_the_board(translate)[idea]


def _of_cards(translate: Translate) -> dict[Idea, str]:
    return {
        Idea.SCORES: translate("Advice", "It scores {call}."),
        Idea.WINS: translate("Advice", "It scores {call}, and that is game."),
        Idea.TAKES_GO: translate(
            "Advice", "It makes {count}, and takes the go unless they hold {ranks}."
        ),
        Idea.SURE_GO: translate(
            "Advice", "It makes {count}, and nobody can play on it: the point is yours."
        ),
        Idea.MAGIC_ELEVEN: translate(
            "Advice",
            "With {own} it is a magic eleven: their ten-card makes {and_ten}, and {own} makes 31.",
        ),
        Idea.MAKES_FIVE: translate("Advice", "If they play a ten-card, {own} makes fifteen-two."),
        Idea.FROM_A_PAIR: translate(
            "Advice",
            "You are leading from a pair: if they pair it for 2, you make three of a kind for 6.",
        ),
        Idea.HOLDS_THE_NEXT: translate("Advice", "If they pair it, you hold another, for {score}."),
        Idea.TRAP: translate(
            "Advice", "It sets a trap for {ranks}: if one falls, {own} makes {score}."
        ),
        Idea.COMES_BACK: translate(
            "Advice", "If they score on it with {ranks}, you come back with {own} for {score}."
        ),
        Idea.ANSWER: translate("Advice", "If they play {ranks}, you have {own} ready for {score}."),
        Idea.PAIRS_THEIRS: translate(
            "Advice", "It keeps {own} back, to pair theirs if they play one."
        ),
        Idea.ANSWER_FITS: translate(
            "Advice", "If they play {ranks}, {own} still fits, and may take the go."
        ),
        Idea.FOLLOWS: translate(
            "Advice", "It makes {count}, and if they say go, you follow with {own} for {score}."
        ),
        Idea.FOLLOWS_SURELY: translate(
            "Advice", "They cannot play on it, so you follow with {own} for {score}."
        ),
        Idea.KEEPS_ELEVEN: translate(
            "Advice", "It keeps {own} together, a magic eleven: with two ten-cards they make 31."
        ),
        Idea.KEEPS_TRAP: translate(
            "Advice", "It keeps {own} back to trap {ranks} later, for {score}."
        ),
        Idea.KEEPS_PAIR: translate(
            "Advice",
            "It keeps your pair together, to lay one on the other at the end.",
        ),
        Idea.KEEPS_FOR_THEIR_LEAD: translate(
            "Advice", "It keeps {own} for their next lead: {ranks} gives you {score}."
        ),
        Idea.KEEPS_TO_SCORE: translate(
            "Advice", "It keeps {own} back, to make {score} later if they play {ranks}."
        ),
        Idea.KEEPS_TO_FOLLOW: translate(
            "Advice", "It keeps {own} back, to make {score} when they can play no more."
        ),
        Idea.KEEPS_FOR_THE_GO: translate(
            "Advice", "It keeps {own} to fit in at the end of this count, for the go."
        ),
        Idea.KEEPS_FOR_LAST: translate(
            "Advice",
            "It leaves you {own} for the next count, and the better chance of the last card.",
        ),
        Idea.HELPS_PARTNER: translate(
            "Advice", "It leaves your partner a better chance of {score}."
        ),
        Idea.NOTHING_SCORES: translate("Advice", "No card that they can hold scores on it."),
        Idea.UNDER_FIVE: translate(
            "Advice", "It leaves the count under five, so no card makes fifteen."
        ),
        Idea.PAST_FIFTEEN: translate(
            "Advice", "It makes {count}, which is past fifteen and out of reach of 31."
        ),
        Idea.SHORT_OF_31: translate("Advice", "It makes {count}, which no card can take to 31."),
        Idea.BREAKS_RUN: translate("Advice", "It breaks the run: no card makes one after it."),
        Idea.PLAYS_OFF: translate("Advice", "It plays off, too far from the last card for a run."),
        Idea.TOO_HIGH_TO_PAIR: translate(
            "Advice", "It cannot be paired, since that would pass 31."
        ),
        Idea.SEEN_THE_REST: translate(
            "Advice", "You have seen {seen} of that rank, so it is the harder card to pair."
        ),
        Idea.FEWER_CARDS: translate(
            "Advice",
            "Only {ranks} makes {score} after it: {number} unseen, against {against}.",
        ),
        Idea.SHUTS_OUT: translate("Advice", "No card that they can hold makes {score} after it."),
        Idea.DUMPS_FIVE: translate(
            "Advice", "It dumps your lone five while a ten-card cannot punish it."
        ),
        Idea.DUMPS: translate(
            "Advice", "That is the card to be rid of, while you have the choice."
        ),
        Idea.OUT_CARD: translate(
            "Advice", "It keeps {own} as an out card, to get you away from a run."
        ),
        Idea.SAID_GO: translate(
            "Advice", "{next} said go at {number}, and so cannot hold {ranks}."
        ),
        Idea.PASSED_UP: translate(
            "Advice", "{next} passed up {score} to play {own}, and so should not hold {ranks}."
        ),
        Idea.GOES_WITH: translate(
            "Advice",
            "{next} showed {own}, and {ranks} goes with that more often than {rather} does.",
        ),
        Idea.USUALLY_KEPT: translate(
            "Advice", "{next} would more often have kept {ranks} than {rather}."
        ),
        Idea.LED_FROM_A_PAIR: translate(
            "Advice", "Their card was a lead, and good players like to lead from a pair."
        ),
        Idea.PEGS_NOTHING: translate("Advice", "It pegs nothing."),
        Idea.FORCES: translate(
            "Advice", "It makes {count}, where they may have to play {ranks} and peg {score}."
        ),
        Idea.FORCES_LATER: translate(
            "Advice", "It leaves them likelier to be stuck with {score} later."
        ),
    }


def _against_cards(translate: Translate) -> dict[Idea, str]:
    return {
        Idea.TEMPTS: translate("Advice", "You could score {call}, but at a price."),
        Idea.PASSES_UP: translate("Advice", "{card} passes up a score."),
        Idea.SCORES_LESS: translate("Advice", "{card} scores only {call}, when more is on offer."),
        Idea.PASSES_UP_GAME: translate("Advice", "{card} passes up the game."),
        Idea.LEADS_FIVE: translate("Advice", "{card} gives {ranks} fifteen-two."),
        Idea.GIVES_TENS: translate("Advice", "{card} makes {count}, which gives {ranks} {score}."),
        Idea.GIVES_COUNT: translate("Advice", "{card} lets {ranks} make {score}."),
        Idea.GIVES_PAIR: translate("Advice", "{card} is open to a pair."),
        Idea.THIRD_CARD: translate("Advice", "{card} pairs, but another would give them {score}."),
        Idea.INVITES_RUN: translate("Advice", "{card} invites a run from {ranks}."),
        Idea.LETS_OUT: translate("Advice", "{card} lets {ranks} peg out."),
        Idea.GIVES_GO: translate("Advice", "{card} makes {count}, and lets {ranks} take the go."),
        Idea.LEAVES_GO: translate(
            "Advice", "{card} makes {count}, and leaves them room to take the go."
        ),
        Idea.CAUGHT_NEXT: translate(
            "Advice", "{card} leaves you to follow with {own}, and then {ranks} can make {score}."
        ),
        Idea.CAUGHT_LATER: translate(
            "Advice", "{card} leaves you holding {own}, on which {ranks} can make {score} later."
        ),
        Idea.BAD_LEAD_LATER: translate(
            "Advice",
            "{card} leaves you {own} to lead in the next count, where {ranks} makes {score}.",
        ),
        Idea.LEAVES_ROOM: translate(
            "Advice", "{card} leaves them a better chance of {score} before this count is over."
        ),
        Idea.LEAVES_NEXT_COUNT: translate(
            "Advice", "{card} leaves them a better chance of {score} in the next count."
        ),
        Idea.EXPOSES_PARTNER: translate(
            "Advice", "{card} can force your partner to let them in for {score}."
        ),
        Idea.NO_ANSWER: translate("Advice", "{card} leaves you no score after {ranks}."),
        Idea.NO_FOLLOW: translate("Advice", "{card} leaves you no score of your own to follow."),
        Idea.SPENDS: translate("Advice", "{card} is worth more if you save it."),
        Idea.UNWANTED: translate("Advice", "{card} pegs {call}, which you do not want."),
        Idea.RISKS_GO: translate("Advice", "{card} makes {count}, and may leave you with the go."),
        Idea.STUCK_WITH: translate(
            "Advice", "{card} leaves you holding {own}, which may be forced to peg {score}."
        ),
    }


def _of_throws(translate: Translate) -> dict[Idea, str]:
    return {
        Idea.KEEPS: translate("Advice", "You keep {kept}, for {held}."),
        Idea.KEEPS_NOTHING: translate("Advice", "You keep {keep}, with nothing that counts yet."),
        Idea.STARTERS: translate("Advice", "Cut {ranks}, and you have {number} or more."),
        Idea.LOW_CARDS: translate(
            "Advice",
            "For the play you have {own}: low cards lead safely, and take the gos and 31s.",
        ),
        Idea.ELEVEN_TO_PEG: translate(
            "Advice", "For the play, {own} are a magic eleven, which makes 31 with two ten-cards."
        ),
        Idea.FIVE_TO_PEG: translate(
            "Advice",
            "Lead one of {own}, and the other makes fifteen of a ten-card.",
        ),
        Idea.PAIR_TO_PEG: translate(
            "Advice", "For the play you have a pair: if they pair {own}, you make three of a kind."
        ),
        Idea.RUN_TO_PEG: translate(
            "Advice", "For the play, {own} are touching cards, which can catch a run."
        ),
        Idea.SPREAD_TO_PEG: translate(
            "Advice",
            "For the play you have {own}: the more different cards, the more ways to score.",
        ),
        Idea.NO_FIVE_TO_PEG: translate(
            "Advice", "You are left with no five to be trapped in the play."
        ),
        Idea.REACHES: translate(
            "Advice", "You need {need}, and {number} of the {starters} starters get you there."
        ),
        Idea.SURE_TO_REACH: translate(
            "Advice", "You need {need}, and that is enough with any starter."
        ),
        Idea.BIG_HAND: translate(
            "Advice",
            "Your best hope is a big hand: cut {ranks}, and it may be {number}.",
        ),
        Idea.SURE_POINTS: translate(
            "Advice", "The odds are with you, and that is sure of {number}."
        ),
        Idea.AS_GOOD_IN_CRIB: translate(
            "Advice", "{crib} gets {gift}, which is as good there as in your hand."
        ),
        Idea.FOR_OWN_CRIB: translate("Advice", "{crib} gets {gift}."),
        Idea.LITTLE_FOR_CRIB: translate("Advice", "{crib} gets little to work with."),
        Idea.BALKS: translate(
            "Advice", "It balks the dealer’s crib: no five, no pair, and nothing close together."
        ),
        Idea.BALKS_ALONE: translate("Advice", "A high card like that balks the dealer’s crib."),
        Idea.RISKS_CRIB: translate("Advice", "The dealer’s crib does get {gift}."),
        Idea.LOADS_CRIB: translate("Advice", "It loads the dealer’s crib with {gift}."),
        Idea.RICHER_NOW: translate(
            "Advice", "You could keep {held} before the cut, but at a price."
        ),
        Idea.FEEDS: translate(
            "Advice", "Throwing {throw} hands the dealer {gift}, worth {about} more to the crib."
        ),
        Idea.FEEDS_MORE: translate(
            "Advice", "Throwing {throw} is worth {about} more to the dealer’s crib."
        ),
        Idea.STARVES: translate("Advice", "Throwing {throw} is worth {about} less to {crib}."),
        Idea.SPLITS_RUN: translate("Advice", "Throwing {throw} breaks up the run."),
        Idea.SPLITS_FLUSH: translate("Advice", "Throwing {throw} gives up a flush."),
        Idea.KEEPS_LESS: translate("Advice", "Throwing {throw} keeps only {number} in hand."),
        Idea.KEEPS_NO_POINTS: translate("Advice", "Throwing {throw} keeps nothing that counts."),
        Idea.FEWER_STARTERS: translate(
            "Advice", "Throwing {throw} leaves a hand that gains less from the starter."
        ),
        Idea.PEGS_WORSE: translate("Advice", "Throwing {throw} leaves poorer cards for the play."),
        Idea.REACHES_LESS: translate(
            "Advice", "Throwing {throw} reaches the game hole with only {number} of the starters."
        ),
        Idea.NEVER_REACHES: translate(
            "Advice", "Throwing {throw} leaves the hand short of game with any starter."
        ),
        Idea.NO_BIG_HAND: translate(
            "Advice", "Throwing {throw} can make no more than {number}, when you need a big hand."
        ),
        Idea.UNSURE_POINTS: translate(
            "Advice", "Throwing {throw} may count only {number}, when sure points would do."
        ),
        Idea.LESSER_EVIL: translate("Advice", "{crib} gets {gift}, but that is the lesser evil."),
        Idea.KEEPS_UNWANTED: translate(
            "Advice", "Throwing {throw} keeps {kept}, which you do not want."
        ),
        Idea.KEEPS_MORE: translate(
            "Advice", "Throwing {throw} keeps cards that the starter is likelier to make count."
        ),
        Idea.FATTENS_CRIB: translate(
            "Advice", "Throwing {throw} puts {about} more in your own crib."
        ),
        Idea.SPARES_DEALER: translate(
            "Advice", "Throwing {throw} puts {about} less in the dealer’s crib."
        ),
    }


def _of_the_board(translate: Translate) -> dict[Idea, str]:
    return {
        Idea.RIVAL_NEEDS: translate("Advice", "They need only {theirs}, so safety comes first."),
        Idea.YOU_NEED: translate("Advice", "You need only {need}, so try to peg out."),
        Idea.ENOUGH_IN_HAND: translate(
            "Advice", "You count first and have enough in hand, so give nothing away."
        ),
        Idea.HAND_IS_SHORT: translate(
            "Advice", "You count first, but your hand leaves you {short} short, so you have to peg."
        ),
        Idea.HAND_FIRST: translate(
            "Advice", "You need {need} and count first, so the hand matters more than the crib."
        ),
        Idea.PLAY_DECIDES: translate(
            "Advice", "You need {need} and they need {theirs}, so keep cards to peg with."
        ),
        Idea.PRESS: translate(
            "Advice", "The board says to press: your points matter more than theirs."
        ),
        Idea.HOLD_BACK: translate(
            "Advice", "The board says to hold back: their points matter more than yours."
        ),
        Idea.PRESS_BUT: translate("Advice", "The board says to press, but not at any price."),
        Idea.HOLD_BACK_BUT: translate(
            "Advice", "The board says to hold back, but this is worth the risk."
        ),
        Idea.FOR_THE_SKUNK: translate(
            "Advice", "A skunk counts extra here, so press for the skunk."
        ),
        Idea.FROM_THE_SKUNK: translate(
            "Advice", "A skunk counts extra here, so run for the skunk line."
        ),
        Idea.IN_THE_LONG_RUN: translate(
            "Advice", "{move} does less well in the long run, though no one thing shows why."
        ),
    }
