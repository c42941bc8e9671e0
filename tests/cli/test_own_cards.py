import json

from tests.cards import keep_card
from tests.cli.running import run


def test_the_familys_cards_are_listed_with_all_and_checked(home):
    keep_card(home, title="Tea")
    last = json.loads(run("tracks", "--all", "--json").stdout)[-1]
    assert (last["number"], last["title"]) == (1001, "Tea") and last["file"].startswith(str(home))
    assert run("check").stdout.strip().endswith("home-made cards: 1")
