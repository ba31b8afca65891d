"""By the command and by upload. What is accepted must then open."""

import base64

import pytest

from tests.characters.sheet.making import picture
from tests.rules.builders import advance, award, file, pick
from tests.support.factories import UserFactory
from tests.system.limits.caps import MB, capped, in_a_child, quickly
from tests.system.limits.doors import Browser, as_bytes, bring, check

PLAIN = as_bytes(file())


def accepted(browser, document):
    with capped(300, 20):
        assert (checked := check(document)).status in (0, 1), checked
        sheet = bring(browser, document).expect(302).location
    opens(browser, sheet)


def opens(browser, sheet):
    with capped(200, 30):
        for page in ("", "build/", "ledger/"):
            browser.get(sheet + page).expect(200)


def refused(browser, document, limit):
    with quickly():
        check(document).expect(2, limit)
        bring(browser, document).expect(422, limit)


def languages(count):
    """With the four STATs, that many picks."""
    return [pick("language", 1, f"Tongue {n}") for n in range(count - 4)]


@pytest.mark.postgresql
@in_a_child
def test_size_depth_picks_text_and_numbers():
    browser = Browser(UserFactory())
    portrait = "data:image/png;base64," + base64.b64encode(picture().read().ljust(15 * MB)).decode()
    pictured = as_bytes(file(portrait=portrait))
    for make, limit, named in [
        (PLAIN.ljust, 2 * MB, "2 MB"),
        (pictured.ljust, 2 * MB + len(f'"portrait": "{portrait}"'), "2 MB"),
        (lambda count: file(*languages(count)), 500, "500"),
        (lambda length: file(name="n" * length), 200, "200"),
        (lambda length: file(pick("language", 1, "s" * length)), 200, "200"),
        (lambda length: file(biography="b" * length), 50_000, "50000"),
        (lambda number: file(history=[award(number)]), 1_000_000, "1000000"),
        (lambda number: file(pick("lie", number)), 1_000_000, "1000000"),
        (lambda number: file(pick("lie", -number)), 1_000_000, "1000000"),
    ]:
        accepted(browser, make(limit))
        refused(browser, make(limit + 1), named)

    def nested(depth):
        """The file, its house rules, their entries and the entry are four levels. Each `all` adds two."""
        needs = {"trait": "iq"} if depth % 2 else "iq"
        for _ in range((depth - 4) // 2):
            needs = {"all": [needs]}
        return file(house_rules={"entries": [{"name": "Deep", "kind": "skill", "cost": "easy", "needs": needs}]})

    accepted(browser, nested(20))
    refused(browser, nested(21), "20 levels")


@in_a_child
def test_the_longest_history_of_the_largest_character():
    """Each step is priced on all that came before, so this is the most work that a file can ask for."""
    browser = Browser(UserFactory())
    learnt = [advance(pick("language", level, f"Tongue {n}")) for level in (1, 2, 3) for n in range(496)]
    history = [award(1_000_000), *learnt, *[award(1)] * (1_998 - len(learnt))]
    with capped(300, 150):
        sheet = bring(browser, file(history=history)).expect(302).location
    opens(browser, sheet)
    with quickly():
        check(file(history=[award(1)] * 2_000)).expect(0)
    refused(browser, file(history=[*history, award(1), award(1)]), "2000")
    with quickly():
        # On a site, the creation is a step of the ledger too.
        bring(browser, file(history=[award(1)] * 2_000)).expect(422, "2,000 ledger steps")
