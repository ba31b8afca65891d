import json
import random
from zipfile import ZIP_BZIP2

import pytest
from django.db import transaction

from campaigns import services as campaigns
from exchange.campaign_files import container
from rules.engine import Unreadable
from tests.characters.sheet.making import give_portrait
from tests.exchange.campaign_files.files import (
    digest_of,
    everything,
    exported,
    forged,
    imported,
    members_of,
    tables_in,
    zipped,
)
from tests.support.table import fresh

pytestmark = pytest.mark.postgresql


@pytest.fixture
def raw(table):
    give_portrait(fresh(table.approved(xp=5)))
    return exported(table.campaign)


def refusal(user, raw):
    with pytest.raises(Unreadable) as caught:
        imported(user, raw)
    return str(caught.value)


def test_a_damaged_or_foreign_file_is_refused_in_plain_words(raw, user):
    members, before = members_of(raw), everything()
    manifest = json.loads(members["manifest.json"])
    ledger, rules = manifest["tables"]["characters.ledgerstep"], tables_in(raw)["campaigns.campaign"][0]["rules"]
    cases = [
        (b'{"format": 1}', "not a campaign file"),
        (raw[: len(raw) // 2], "cut short"),
        (zipped({"notes.txt": "hello"}), "not a campaign file"),
        (zipped(members, ZIP_BZIP2), "damaged"),
        (zipped({**members, ledger: members[ledger].replace(b'"awarded":5', b'"awarded":9')}), "was changed"),
        (zipped({**members, rules: members[rules].replace(b"Lie", b"Fib")}), "was changed"),
        # Although this site has those rules.
        (zipped({name: content for name, content in members.items() if name != rules}), "damaged"),
        (zipped({**members, "manifest.json": json.dumps({**manifest, "format": 2, "more": 1})}), "newer Pointwright"),
    ]
    for file, words in cases:
        assert words in refusal(user, file)
    assert everything() == before


def test_a_forged_file_reaches_nothing_outside_its_own_campaign(raw, table, user):
    other = campaigns.create(table.other_gm, "Other", "rtlb", ["magic"])
    victim, before = table.draft(name="Victim"), everything()
    cases = [
        ("characters.character", {"campaign": other.id}, "campaign: refers to something that is not in the file"),
        ("characters.character", {"owner": 99}, "owner: refers to something"),
        ("characters.character", {"claim_token": "chosen"}, "claim_token"),
        ("characters.character", {"own_rules": other.rules_id}, "own_rules"),
        ("characters.character", {"set_aside": {"draft": {}, "rules": other.rules_id, "reason": ""}}, "damaged"),
        ("characters.character", {"waivers": [{"rule": "a", "name": "a", "reason": "a", "by": 99}]}, "refers to"),
        ("characters.character", {"name": "x" * 201}, "row 1: name: "),
        ("characters.character", {"name": "a\0b"}, "not text"),
        ("characters.character", {"sharing": "world"}, "sharing"),
        ("characters.character", {"draft": {"picks": [{"trait": "no-such"}]}}, "Joan: this character cannot be priced"),
        ("characters.ledgerstep", {"character": victim.id}, "character: refers to something"),
        ("characters.ledgerstep", {"position": 2}, "contradict"),
        ("characters.portrait", {"character": victim.id}, "character: refers to something"),
        ("characters.portrait", {"image": digest_of(b"<svg/>")}, "not a portrait"),
        ("campaigns.campaign", {"rules": digest_of(b"<svg/>")}, "rules cannot be read"),
        ("campaigns.campaign", {"game": "chess"}, "“chess”, is not on this site"),
        ("campaigns.campaign", {"time_zone": "Mars/Olympus"}, "not a time zone"),
    ]
    for label, change, words in cases:
        tables = tables_in(raw)
        tables[label][0] |= change
        assert words in refusal(user, forged(raw, tables, [b"<svg/>"])), change
    for label in ("campaigns.membership", "accounts.user", "rules.ruleset"):
        assert label in refusal(user, forged(raw, {**tables_in(raw), label: [{"id": 1}]}))
    assert everything() == before


@pytest.mark.parametrize(
    ("limit", "words"), [("MAX_UNPACKED", "unpacks to"), ("MAX_PIECE", "is over"), ("MAX_ROWS", "rows")]
)
def test_what_is_unpacked_is_bounded(raw, user, monkeypatch, limit, words):
    monkeypatch.setattr(container, limit, 3)
    assert words in refusal(user, raw)


def test_any_flipped_byte_or_odd_value_gives_a_campaign_or_a_refusal(raw, user):
    chance, outcomes = random.Random(1), set()
    odd = [None, True, -1, 10**30, 1.5, "", "x", [], [[]], {}, {"picks": 1}, "0001-01-01T00:00:00+14:00", "\ud800"]
    for turn in range(24):
        if turn % 4:
            tables = tables_in(raw)
            row = chance.choice(chance.choice(list(tables.values())))
            row[chance.choice(list(row))] = chance.choice(odd)
            file = forged(raw, tables)
        else:
            file = bytearray(raw)
            file[-chance.randrange(1, 2_000)] ^= 1 << chance.randrange(8)
        try:
            with transaction.atomic():
                outcomes.add(type(imported(user, bytes(file))).__name__)
        except Unreadable:
            outcomes.add("refused")
    assert outcomes == {"Campaign", "refused"}
