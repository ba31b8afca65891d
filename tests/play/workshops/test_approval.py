import secrets
from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Notification
from campaigns import services as campaigns
from characters import sheets
from characters.corrections import adjustments
from play import features
from play.goods import holdings
from play.workshops import services
from play.workshops.models import Design, Stage
from play.workshops.rules_to_live_by import potions
from rules.engine import Pick
from tests.exchange.campaign_files.files import exported, imported
from tests.play.workshops.alchemist import LUTHER, MODULES, STRENGTH, drawn, sent
from tests.printing.reading import text
from tests.support.factories import MembershipFactory
from tests.support.table import Table, fresh
from web.refusals import Refused, Stale


@pytest.fixture
def table(db):
    return Table.set(modules=MODULES)


@pytest.fixture
def luther(table):
    return table.approved(*LUTHER, name="Luther")


@pytest.fixture
def costly(monkeypatch):
    """Potions cost 1,000 XP a further ingredient, and 2 XP besides."""
    plain = potions.PotionForm.appraise

    def appraise(form):
        return plain(form).model_copy(update={"xp": 2 + 1000 * form.cleaned_data["extras"]})

    monkeypatch.setattr(potions.PotionForm, "appraise", appraise)


def held(character):
    return {each.name: each.quantity for each in holdings.items_by_character([character.id])[character.id]}


def post(client, design, page, **values):
    form = {"op": secrets.token_hex(8), "seen": Design.objects.get(id=design.id).version, **values}
    return client.post(f"{design.get_absolute_url()}{page}/", form)


def new(character, workshop="potion"):
    return f"/characters/{character.id}/workshop/new/{workshop}/"


def test_a_design_is_sent_approved_once_and_printed_while_items_are_off(table, luther, client_of):
    player, gm = client_of(table.owner), client_of(table.gm)
    form = {**STRENGTH, "about-name": "Ox <b>draught", "do": "send", "op": "1"}
    assert player.post(new(luther), form).url == player.post(new(luther), form).url
    design = Design.objects.get()
    assert "Ox &lt;b&gt;draught" in gm.get(f"/campaigns/{table.campaign.id}/designs/").text
    assert player.get(design.get_absolute_url() + "card.pdf").status_code == 422

    for op in "112":
        response = post(gm, design, "decide", do="approve", seen=design.version, op=op)
        assert response.status_code == (302 if op == "1" else 409)
    assert held(luther) == {"Ox <b>draught": 1}
    card = text(player.get(design.get_absolute_url() + "card.pdf").content)
    assert all(words in card for words in ("Ox <b>draught", "Power Hitter 5", "40 minutes, 8 MANA"))
    news = Notification.objects.filter(user=table.owner).latest("id")
    assert ("draught" in news.text, player.get(news.url).status_code) == (False, 200)


def test_the_item_is_on_the_sheet_and_kept_off_the_shared_one(table, luther):
    features.set_up(table.campaign, features.state_of(table.campaign), ["goods"], "")
    design = sent(luther)
    services.approve(design, table.gm, design.version)
    sheet = sheets.sheet_in_play(fresh(luther))
    assert [item.name for item in sheet.inventory.items] == ["Potion of Strength"]
    assert not sheet.belongings.public().items


def test_figures_show_without_saving_and_ask_for_no_name(table, luther, client_of):
    page = client_of(table.owner).post(new(luther), {**STRENGTH, "do": "preview"})
    assert "40 minutes" in page.text
    assert "errorlist" not in page.text
    assert not Design.objects.exists()


@pytest.mark.parametrize("wrong", [{"level": "9"}, {"minutes": "x"}, {"trait": "wealth"}, {"about-name": ""}])
def test_bad_input_saves_nothing_and_loses_nothing(table, luther, client_of, wrong):
    form = {**STRENGTH, "about-name": "Ox", "about-description": "Smells of hay", "do": "save", **wrong}
    page = client_of(table.owner).post(new(luther), form)
    assert (page.status_code, "Smells of hay" in page.text, Design.objects.count()) == (422, True, 0)


def test_a_return_needs_a_comment_which_the_player_sees(table, luther, client_of):
    design, gm, player = sent(luther), client_of(table.gm), client_of(table.owner)
    assert post(gm, design, "decide", do="return").status_code == 422
    post(gm, design, "decide", do="return", comment="Too strong")
    assert "Too strong" in player.get(design.get_absolute_url()).text
    for do, stage in (("shelve", Stage.SHELVED), ("withdraw", Stage.DRAFT), ("submit", Stage.WAITING)):
        post(player, design, "move", do=do)
        assert Design.objects.get().stage == stage


def test_a_gm_cannot_approve_what_the_player_has_since_changed(table, luther, client_of):
    design = sent(luther)
    post(client_of(table.owner), design, "edit", **STRENGTH | {"level": 6, "about-name": "Ox", "do": "send"})
    page = post(client_of(table.gm), design, "decide", do="approve", seen=design.version, comment="Nicely done")
    assert (page.status_code, "Nicely done" in page.text, held(luther)) == (409, True, {})


def test_a_gm_amends_a_waiting_design_and_a_stale_edit_keeps_its_words(table, luther, client_of):
    design, edit = sent(luther), STRENGTH | {"about-name": "Weak tea", "do": "save"}
    post(client_of(table.gm), design, "edit", **edit | {"level": 1})
    page = post(client_of(table.owner), design, "edit", **edit | {"about-name": "Mine"}, seen=design.version)
    assert (page.status_code, 'value="Mine"' in page.text) == (409, True)
    design.refresh_from_db()
    assert (design.stage, design.choices["level"]) == (Stage.WAITING, 1)


def test_a_design_is_judged_again_at_approval(table, luther, client_of):
    design, gm = sent(luther), client_of(table.gm)
    seen = gm.get(design.get_absolute_url()).context["figures"]
    adjustments.set_line(luther, table.gm, luther.position, "Cursed", Pick(id="alchemy", trait="alchemy", level=1))
    assert post(gm, design, "decide", do="approve", figures=seen).status_code == 409
    adjustments.set_line(luther, table.gm, luther.position, "Cursed", Pick(id="alchemy", trait="alchemy", level=0))
    with pytest.raises(Refused, match="takes the Alchemy spell"):
        services.approve(design, table.gm, design.version)
    assert held(luther) == {}


def test_xp_is_charged_through_the_ledger_with_the_item_or_not_at_all(table, luther, costly, monkeypatch):
    left, design = sum(sheets.sheet_in_force(luther).left.values()), sent(luther)
    with pytest.raises(Refused, match="costs 1002 XP"):
        sent(luther, choices=STRENGTH | {"extras": 1})
    with monkeypatch.context() as broken:
        broken.setattr(services.products, "give", None)
        with pytest.raises(TypeError):
            services.approve(design, table.gm, design.version)
    assert sum(sheets.sheet_in_force(fresh(luther)).left.values()) == left
    services.approve(design, table.gm, design.version)
    assert sum(sheets.sheet_in_force(fresh(luther)).left.values()) == left - 2
    assert "Potion of Strength" in luther.ledger.latest("position").note
    with pytest.raises(Stale):
        services.save(design, table.owner, design.version, STRENGTH, "Changed")


def test_two_gms_approving_at_once_give_one_item(at_once, table, luther):
    id, seen = (design := sent(luther)).id, design.version
    results = at_once(*[lambda: services.approve(Design.objects.get(id=id), table.gm, seen)] * 2)
    assert sorted(type(result).__name__ for result in results) == ["NoneType", "Stale"]
    assert held(luther) == {"Potion of Strength": 1}


def test_only_a_gm_approves_or_adds_a_dose(table, luther, client_of):
    design, player, gm = sent(luther), client_of(table.owner), client_of(table.gm)
    assert post(player, design, "decide", do="approve").status_code == 403
    assert post(gm, design, "act", action="brew").status_code == 409
    post(gm, design, "decide", do="approve")
    assert post(player, design, "act", action="brew").status_code == 403
    post(gm, design, "act", action="brew")
    assert held(luther) == {"Potion of Strength": 2}


def test_someone_alone_finishes_their_own_design(table, client_of):
    alone = replace(table, campaign=campaigns.solo_campaign(table.owner, "rtlb", MODULES))
    design, client = drawn(alone.draft(*LUTHER)), client_of(table.owner)
    assert "Finish it" in client.get(design.get_absolute_url()).text
    post(client, design, "decide", do="approve")
    assert "Print the card" in client.get(design.get_absolute_url()).text


def test_a_campaigns_file_carries_its_designs(table, luther, user, client_of):
    design = sent(luther)
    services.approve(design, table.gm, design.version)
    imported(user, exported(table.campaign))
    copy = Design.objects.exclude(id=design.id).get()
    assert (copy.appraisal, copy.item.name) == (design.appraisal, design.name)
    assert "Sent to the GM" in client_of(user).get(copy.get_absolute_url()).text


def test_a_character_that_is_not_approved_keeps_drafts_only(table):
    with pytest.raises(Refused, match="not been approved"):
        sent(table.draft(*LUTHER))


def test_designs_are_secret(table, luther, client_of):
    design = sent(luther, name="Zanzibar")
    here, staff = design.get_absolute_url(), MembershipFactory(campaign=table.campaign, role="staff").user
    pages = [f"/characters/{luther.id}/workshop/", f"/campaigns/{table.campaign.id}/designs/", new(luther), here]
    pages += [here + page for page in ("edit/", "move/", "decide/", "act/", "card.pdf")]
    for client in map(client_of, (table.fellow, staff, table.other_gm, None)):
        for page in pages:
            for response in (client.get(page), client.post(page, {"do": "approve", "seen": design.version})):
                assert response.status_code in (403, 404, 405) or "login" in response.url
                assert "Zanzibar" not in response.text
    theirs = table.draft(owner=table.fellow)
    assert client_of(table.fellow).get(f"/characters/{theirs.id}/workshop/{design.id}/").status_code == 404
    assert client_of(table.fellow).get(f"{new(theirs)}?like={design.id}").status_code == 404
    assert Design.objects.get().version == design.version


@pytest.mark.parametrize(
    ("modules", "expected"),
    [([], set()), (["magic"], {"ritual"}), (["magic", "high-magic"], {"ritual", "effect"})],
)
def test_only_the_workshops_of_the_campaigns_modules_are_offered(db, client_of, modules, expected):
    table = Table.set(modules=modules)
    joan, client = table.draft(), client_of(table.owner)
    assert {id for id in ("potion", "ritual", "effect") if client.get(new(joan, id)).status_code == 200} == expected
    assert client.get(f"/characters/{joan.id}/workshop/").status_code == (200 if expected else 404)
    for workshop in expected:
        values = {"mana": 2, "minutes": 5, "required": 1, "target": 5, "about-name": "Rite", "do": "save"}
        assert "Say what it does" in client.post(new(joan, workshop), values, follow=True).text


def test_queries_do_not_grow_with_designs(table, luther, client_of):
    client, pages = (
        client_of(table.gm),
        (f"/characters/{luther.id}/workshop/", f"/campaigns/{table.campaign.id}/designs/"),
    )

    def count():
        approved = sent(luther)
        services.approve(approved, table.gm, approved.version)
        sent(luther)
        with CaptureQueriesContext(connection) as queries:
            assert all(client.get(page).status_code == 200 for page in pages)
        return len(queries)

    count()
    assert count() == count()
