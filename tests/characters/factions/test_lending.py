from datetime import timedelta

import pytest
from django.utils.timezone import localdate

from campaigns import members
from characters.cast import loans, retirement
from characters.create import npcs
from characters.factions import services
from characters.notes import services as notes
from characters.sheet import profile, sharing
from tests.characters.factions.sending import post, reads, told
from tests.characters.rule_changes.changing import change
from tests.characters.sheet.making import give_portrait, url, words
from tests.safety.routes import everything_in
from tests.support.table import fresh

DAY = timedelta(days=1)


@pytest.fixture
def npc(table):
    npc = npcs.create(table.campaign, "Innkeeper")
    profile.describe(npc, npc.profile_version, npc.name, "Stout", "Waters the ale")
    table.put(npc, {"trait": "dark-secret", "level": 1, "subject": "Smuggler", "secret": True})
    give_portrait(npc)
    return npc


def test_a_helper_finds_reads_and_prints_the_whole_sheet_but_no_notes(table, npc, cabal, client_of):
    services.enrol(cabal, [npc.id])
    notes.write_for_gms(npc, table.gm, "Dies at midnight")
    post(client_of(table.gm), "lend", npc, helper=table.fellow.pk, until=localdate())
    helper = client_of(table.fellow)
    assert "Lent to you Innkeeper" in words(helper.get("/"))
    assert told(table.fellow) == [f"You have been lent an NPC in {table.campaign}. {npc.get_absolute_url()}"]
    for name in ("character", "sheet_pdf"):
        seen = everything_in(helper.get(url(name, npc)))
        assert "Smuggler" in seen
        assert "Waters the ale" in seen
        assert "midnight" not in seen
        assert "Obsidian" not in seen
    for name in ("notes", "profile", "sharing", "copy", "ledger", "lend"):
        assert helper.get(url(name, npc)).status_code == 403
    assert post(helper, "archive", npc).status_code == 403
    assert helper.get(url("faction", cabal)).status_code == 404
    assert reads(client_of(table.owner), npc) == {404}


@pytest.mark.parametrize("end", ["last day passed", "taken back", "lent to another", "archived", "helper left"])
def test_a_loan_ends(table, npc, client_of, end):
    today, helper = localdate(), client_of(table.fellow)
    loans.lend(npc, table.fellow, None, today)
    assert helper.get(url("portrait", npc)).status_code == 200
    {
        "last day passed": lambda: loans.lend(npc, table.fellow, today - DAY, today - DAY),
        "taken back": lambda: loans.take_back(npc),
        "lent to another": lambda: loans.lend(npc, table.owner, None, today),
        "archived": lambda: retirement.archive(npc, table.gm),
        "helper left": lambda: members.leave(table.campaign, table.fellow),
    }[end]()
    assert reads(helper, npc) == {404}
    assert "Innkeeper" not in helper.get("/").text


def test_a_loan_needs_an_npc_a_member_and_a_day_to_come(table, npc, joan, client_of):
    gm = client_of(table.gm)
    assert "already passed" in post(gm, "lend", npc, helper=table.fellow.pk, until=localdate() - DAY).text
    assert "valid date" in post(gm, "lend", npc, helper=table.fellow.pk, until="soon").text
    assert "no longer in this campaign" in post(gm, "lend", npc, helper=table.other_gm.pk).text
    assert post(gm, "lend", joan, helper=table.fellow.pk).status_code == 404
    assert fresh(npc).lent_to is None


def test_a_helper_sees_no_hidden_stat_and_the_gm_is_told_what_else_is_hidden(table, client_of):
    stat = {"name": "Corruption", "kind": "stat", "cost": 1, "hidden": True}
    skills = [{"name": name, "kind": "skill", "cost": "easy", "hidden": True} for name in ("Vampirism", "Moon Gate")]
    skills[0]["rating"] = "corruption"
    change(table, "keep", house_rules={"entries": [stat, *skills]}, note="")
    table.campaign.refresh_from_db()
    npc = npcs.create(table.campaign, "Count")
    table.put(npc, {"trait": "vampirism", "level": 1})
    loans.lend(npc, table.fellow, None, localdate())
    for name in ("character", "sheet_pdf", "sheet_text"):
        assert "corruption" in everything_in(client_of(table.gm).get(url(name, npc), {"secrets": "yes"})).lower()
        seen = everything_in(client_of(table.fellow).get(url(name, npc), {"secrets": "yes"})).lower()
        assert ("vampirism" in seen, "corruption" in seen) == (True, False)
    assert "these hidden entries: Vampirism Helper" in words(client_of(table.gm).get(url("lend", npc)))


def test_an_open_skill_does_not_name_the_hidden_stat_that_it_is_rated_on(table, client_of):
    stat = {"name": "Corruption", "kind": "stat", "cost": 1, "hidden": True}
    skill = {"name": "Haggling", "kind": "skill", "cost": "easy", "rating": "corruption"}
    change(table, "keep", house_rules={"entries": [stat, skill]}, note="")
    table.campaign.refresh_from_db()
    npc = npcs.create(table.campaign, "Count")
    table.put(npc, {"trait": "haggling", "level": 1})
    loans.lend(npc, table.fellow, None, localdate())
    sharing.share(fresh(npc), "sheet")
    for user in (table.fellow, table.owner):
        for name in ("character", "sheet_pdf", "sheet_text"):
            seen = everything_in(client_of(user).get(url(name, npc))).lower()
            assert ("haggling" in seen, "corruption" in seen) == (True, False)
