import shutil
import subprocess
from hashlib import sha256

import pytest

from cribbage_qt.engine.cards import names
from cribbage_qt.engine.formats import record_file
from cribbage_qt.engine.game import start
from cribbage_qt.engine.record import new_record
from cribbage_qt.engine.rules import FORMS
from tests.helpers import ROOT, SAMPLES, code_blocks, json_output, output, refusal


def test_twelve_deals_follow_the_published_rule(capsys):
    found = json_output(capsys, "deals", "Zoë 1")
    deck = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
    assert found["fingerprint"] == sha256("Zoë 1".encode()).hexdigest()
    assert found["deals"] == [
        sorted(deck, key=lambda card: sha256(f"Zoë 1:{n}:{card}".encode()).hexdigest())[:13]
        for n in range(1, 13)
    ]


def test_the_deals_are_those_of_the_game_with_that_seed(capsys):
    record = record_file.read(SAMPLES / "finished.crib")
    found = json_output(capsys, "deals", record.seed, "--count", len(record.deals))["deals"]
    for number, (deal, listed) in enumerate(zip(record.deals, found, strict=True), 1):
        dealer = record.dealer_of(number)
        assert listed == names((*deal.hands[1 - dealer], *deal.hands[dealer], deal.starter))


@pytest.mark.skipif(not (shutil.which("sha256sum") and shutil.which("bash")), reason="no sha256sum")
def test_the_manuals_check_with_sha256sum_agrees_with_the_command(capsys):
    blocks = code_blocks(ROOT / "docs/reference/formats.md", "sh")
    script = "".join(block for block in blocks if "sha256sum" in block)
    checked = subprocess.run(["bash", "-c", script], capture_output=True, text=True).stdout.split()
    printed = output(capsys, "deals", "sample", "--count", 1).split()
    assert (checked[0], checked[-13:]) == (printed[1], printed[-13:])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "SEED"),
        (("",), "empty"),
        (("\udcff",), "Unicode"),
        (("a", "--count", "0"), "from 1"),
        (("a", "--count", "many"), "many"),
    ],
)
def test_bad_input_is_refused_in_one_line(capsys, arguments, cause):
    assert cause in refusal(capsys, "deals", *arguments)


def test_a_seed_may_begin_with_a_dash(capsys):
    assert '"seed": "-x"' in output(capsys, "deals", "--json", "--", "-x")


@pytest.mark.parametrize("rules", FORMS.values(), ids=list(FORMS))
def test_each_form_lists_the_cards_that_its_game_deals(capsys, rules):
    deal = start(new_record(rules, rules.seats - 1, "s")).deal_next()[0].deal
    dealt = names([*sum(deal.hands, ()), *deal.from_pack, deal.starter])
    command = "deals", "s", "--count", 1, "--game", rules.name
    assert json_output(capsys, *command)["deals"] == [dealt]
    assert output(capsys, *command).splitlines()[-1].split() == ["1", *dealt]
