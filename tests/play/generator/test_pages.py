import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Campaign
from characters import sheets
from characters.builder import drafts
from characters.create import npcs
from characters.models import Character
from play.generator import services, views
from rules.engine import propose
from tests.support.factories import CampaignFactory, MembershipFactory
from tests.support.table import fresh, ticket


def at(table):
    return f"{table.campaign.get_absolute_url()}generate/"


def fill(client, character, **fields):
    return client.post(f"{character.get_absolute_url()}fill/", {"version": character.version, "op": "a", **fields})


def test_who_may_generate_and_fill_in(table, client_of):
    table.staff = MembershipFactory(campaign=table.campaign, role="staff").user
    clients = [client_of(getattr(table, role)) for role in ("owner", "fellow", "staff", "gm", "other_gm", "visitor")]
    assert [client.get(at(table)).status_code for client in clients] == [403, 403, 403, 200, 404, 302]
    assert [client.post(at(table), {"count": 0}).status_code for client in clients] == [403, 403, 403, 422, 404, 302]
    draft = table.draft()
    owner, *others, visitor = (fill(client, draft, concept="mage").status_code for client in clients)
    assert (owner, visitor) == (422, 302)
    assert set(others) <= {403, 404}


def test_fifty_npcs_are_made_once_in_one_step(table, client_of):
    gm = client_of(table.gm)
    first, again = (gm.post(at(table), {"count": 50, "op": "a"}) for _ in range(2))
    assert first.url == again.url
    made = list(Character.objects.filter(campaign=table.campaign))
    assert len({npc.name for npc in made}) == len(made) == 50
    for npc in made:
        sheet = sheets.draft_sheet(npc)
        assert (npc.npc, npc.owner) == (True, None)
        assert propose(sheet.rules, None, sheet.draft.but(exempt=False)).legal
    page, roster = gm.get(first.url).text, client_of(table.fellow).get(table.campaign.get_absolute_url()).text
    assert all(npc.name in page and npc.name not in roster for npc in made)
    assert gm.get(f"{made[0].get_absolute_url()}build/").status_code == 200
    elsewhere = f"{CampaignFactory(gm=table.other_gm).get_absolute_url()}generate/?made={made[0].id}.%00"
    assert made[0].name not in client_of(table.other_gm).get(elsewhere).text


def test_queries_do_not_grow_with_the_count(table, client_of):
    gm, counts = client_of(table.gm), []
    for count in (1, 2, 12):
        with CaptureQueriesContext(connection) as queries:
            gm.post(at(table), {"count": count, "op": "a"}, follow=True)
        counts.append(len(queries))
    assert counts[1] == counts[2]


def test_a_preview_saves_nothing_and_is_what_is_kept(table, client_of):
    gm, asked = client_of(table.gm), {"count": 3, "concept": "scholar", "xp": 30}
    shown = gm.post(at(table), {**asked, "do": "preview"}).context
    assert not Character.objects.exists()
    kept = gm.post(at(table), {**asked, "seed": shown["form"]["seed"].value()}, follow=True).context["made"]
    assert [(c.name, c.sheet.state.picks) for c in kept] == [(c.name, c.sheet.state.picks) for c in shown["preview"]]


def keeping(page):
    """What Keep these sends: the fields of the form that it belongs to."""
    owner = re.search(r'form="(\w+)" name="do" value="keep">Keep these', page.text)[1]
    form = page.text.partition(f'<form id="{owner}"')[2].partition("</form>")[0]
    assert not re.search('<input (?!type="hidden")', form)
    return {**dict(re.findall(r'name="(\w+)" value="([^"]*)"', form)), "do": "keep"}


def test_keep_these_saves_those_shown_once_and_sends_no_field_that_can_be_edited(table, client_of):
    gm = client_of(table.gm)
    page = gm.post(at(table), {"count": 3, "concept": "scholar", "xp": 30, "do": "preview"})
    kept, _again = (gm.post(at(table), keeping(page), follow=True).context["made"] for _ in range(2))
    shown = page.context["preview"]
    assert [(c.name, c.sheet.state.picks) for c in kept] == [(c.name, c.sheet.state.picks) for c in shown]
    assert Character.objects.count() == 3


def test_keep_these_saves_nobody_if_the_rules_have_changed_since_the_preview(table, client_of):
    gm = client_of(table.gm)
    page = gm.post(at(table), {"count": 2, "do": "preview"})
    Campaign.objects.filter(pk=table.campaign.pk).update(rules=CampaignFactory(settings={"stat-points": 80}).rules)
    again = gm.post(at(table), keeping(page))
    assert (again.status_code, "no NPCs were saved" in again.text, Character.objects.count()) == (409, True, 0)
    kept = gm.post(at(table), keeping(again), follow=True).context["made"]
    assert [card.name for card in kept] == [card.name for card in again.context["preview"]]


def test_nobody_is_made_under_rules_that_changed_meanwhile(table, client_of, monkeypatch):
    enlist, other = services.enlist, CampaignFactory(modules=["magic"])

    def overtaken(campaign, cast):
        Campaign.objects.filter(id=campaign.id).update(rules=other.rules_id)
        return enlist(campaign, cast)

    monkeypatch.setattr(views.services, "enlist", overtaken)
    assert client_of(table.gm).post(at(table), {"count": 2}).status_code == 409
    assert not Character.objects.exists()


def test_filling_in_is_one_edit_that_can_be_undone(table, client_of):
    joan, owner = table.draft(), client_of(table.owner)
    table.put(joan, {"trait": "language", "subject": "Urdu", "level": 2})
    assert "fill/" in owner.get(f"{joan.get_absolute_url()}build/").text
    assert [fill(owner, joan).status_code for _ in range(2)] == [302, 302]
    assert fill(owner, joan, op="b").status_code == 409
    full = fresh(joan)
    sheet = sheets.draft_sheet(full)
    assert full.version == joan.version + 1
    assert sheet.legal
    assert max(sheet.left.values()) <= 3
    assert any(line.subject == "Urdu" and line.level >= 2 for line in sheet.lines)
    drafts.undo(full, ticket(full))
    assert fresh(joan).draft == joan.draft


def test_an_advance_is_filled_in_and_the_approved_sheet_stays(table, client_of):
    joan = fresh(table.approved(xp=20))
    assert fill(client_of(table.owner), joan).status_code == 302
    sheet = sheets.draft_sheet(fresh(joan))
    assert sheet.legal
    assert max(sheet.left.values()) <= 3
    assert fresh(joan).checkpoint == joan.checkpoint


def test_an_npc_is_filled_in_and_stays_one(table, client_of):
    npc = npcs.create(table.campaign, "The porter")
    assert fill(client_of(table.gm), npc, concept="fighter").status_code == 302
    assert fresh(npc).npc
    assert sheets.draft_sheet(fresh(npc)).build.bought("dodge") >= 2


def test_a_draft_with_no_points_or_in_review_is_left_alone(table, client_of):
    joan, owner = table.approved(), client_of(table.owner)
    fill(owner, fresh(joan))
    assert "nothing to fill in" in fill(owner, fresh(joan), op="b").text
    waiting = table.draft()
    table.submit(waiting)
    assert "Withdraw it" in fill(owner, fresh(waiting)).text
