import re
from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns import services
from campaigns.models import Role
from characters import sheets
from characters.cast import retirement
from characters.ledger import checkpoints, reconcile
from characters.models import Character
from exchange.spreadsheets.cast.importer import Characters
from play.goods import holdings, income
from rules.engine import Draft, Pick, State, award, propose
from rules.engine.history.corrections import flags_on
from rules.pinning import pinned
from tests.exchange.spreadsheets.casts import bring, plan_for, rows_of, sample, send, written
from tests.rules.builders import JOAN
from tests.support.factories import CampaignFactory, MembershipFactory
from web.refusals import Refused

ZOE = "Zoë O'Hara"


def sound(character):
    return not list(reconcile.faults_of(character)) and not checkpoints.rebuild(character)


def lines(character):
    return {line.entry.id: line for line in sheets.sheet_in_force(character).lines}


def test_a_running_campaign_moves_in_as_it_stands(table):
    cast = bring(table.campaign, sample("rtlb-characters"))
    assert {name: each.summary["left"] for name, each in cast.items()} == {
        ZOE: {"stat": 7, "ability": 0},
        "Bram, the Elder": {"stat": 0, "ability": 12},
        "Ada Vane": {"stat": 15, "ability": 3},
    }
    zoe = cast[ZOE]
    assert (zoe.status, zoe.player_name, [step.kind for step in zoe.ledger.all()]) == ("approved", "Renée", ["opening"])
    assert holdings.balances([zoe.id]) == {zoe.id: Decimal("1250.50")}
    assert not income.without_purse(table.campaign)
    assert all(map(sound, cast.values()))


@pytest.mark.parametrize("layout", ["characters", "picks"])
def test_glowing_portal_moves_in_too(db, layout):
    zoe = bring(CampaignFactory(game="glowing-portal"), sample(f"glowing-portal-{layout}"))[ZOE]
    assert (zoe.summary["left"]["float"], zoe.summary["left"]["powers"], lines(zoe)["strength"].level) == (9, 0, 5)
    assert lines(zoe)["climbing"].pick.options == {"doubled": "yes"}
    assert sound(zoe)


def test_a_row_a_pick_carries_subjects_costs_bases_options_and_free_levels(table):
    cast = bring(table.campaign, sample("rtlb-picks"))
    repair, native = lines(cast[ZOE])["repair"].pick, lines(cast["Bram"])["native-language"]
    assert (repair.level, repair.subject, repair.cost) == (2, "Clocks", "easy")
    assert repair.based_on == "area-of-knowledge:Clocks"
    assert lines(cast[ZOE])["dark-secret"].secret
    assert lines(cast["Bram"])["night-vision"].pick.options == {"range": "dim"}
    assert (native.level, native.pick.level, native.pick.subject) == (4, 0, "French")


def test_a_level_near_the_top_is_read_as_including_all_its_free_ones(db):
    rows = [["Name", "STR", "Power Hitter"], ["Bram", 6, 5]]
    bram = bring(CampaignFactory(modules=["default-power-hitter"]), written(rows))["Bram"]
    assert (lines(bram)["power-hitter"].level, lines(bram)["power-hitter"].pick.level) == (5, 3)


def test_levels_beyond_creation_count_as_experience_and_later_advances_have_their_usual_price(table):
    # Joan has spent every point. An Easy skill's fifth level costs 5, and its sixth 6.
    rows = [["", each["trait"], each["level"], each.get("subject"), each.get("cost"), ""] for each in JOAN]
    next(row for row in rows if row[1] == "biology")[2] = 5
    rows[0][0], rows[0][-1] = "Joan", 8
    joan = bring(table.campaign, written([["Name", "Trait", "Level", "Subject", "Cost", "XP"], *rows]))["Joan"]
    state = State.model_validate(joan.checkpoint)
    assert (joan.summary["left"], state.earned) == ({"stat": 8, "ability": 0}, {"stat": 5 + 8})
    advance = propose(pinned(joan.rules_id), state, Draft(picks=[Pick(trait="biology", level=6)]))
    assert (advance.legal, advance.price, advance.left) == (True, 6, {"stat": 2, "ability": 0})
    assert sound(joan)


def test_experience_earned_sets_the_rate_of_later_awards(db):
    campaign = CampaignFactory(modules=["experienced-characters"])
    text = "Name,Experience: Rookie,XP left,XP earned\nNew,1,0,0\nOld,1,0,15"
    cast = bring(campaign, text)
    states = [State.model_validate(cast[name].checkpoint) for name in ("New", "Old")]
    assert [award(pinned(campaign.rules_id), state, 2).gained for state in states] == [4, 2]


def test_a_hidden_entry_is_unlocked_for_its_holder_alone(db):
    secret = {"name": "Vampirism", "kind": "skill", "cost": "easy", "hidden": True}
    campaign = CampaignFactory()
    services.change_rules(campaign, campaign.gm, 1, [], {}, {"entries": [secret]})
    cast = bring(campaign, "Name,IQ,Vampirism\nAda,3,2\nBram,3,0")
    assert (lines(cast["Ada"])["vampirism"].secret, cast["Ada"].unlocked) == (True, ["vampirism"])
    assert "vampirism" not in pinned(cast["Bram"].rules_id).entries
    assert "Vampirism" not in Characters().template(campaign, "characters")[0]
    assert all(map(sound, cast.values()))


def test_a_debt_is_kept(table):
    assert bring(table.campaign, "Name,IQ,XP\nAda,3,-4")["Ada"].summary["left"] == {"stat": -4, "ability": 0}


@pytest.mark.parametrize(("mode", "flags"), [("", ["IQ stops at 6."]), ("waive", [])])
def test_a_broken_rule_is_shown_and_then_flagged_or_waived(table, mode, flags):
    text = "Name,IQ,XP\nAda,7,1"
    assert any("IQ stops at 6" in each for each in plan_for(table.campaign, text, mode=mode).writes[0].warnings)
    assert flags_on(sheets.sheet_in_force(bring(table.campaign, text, mode=mode)["Ada"])) == flags


def test_drafts_have_no_ledger(table):
    zoe = bring(table.campaign, sample("rtlb-picks"), mode="draft")[ZOE]
    assert (zoe.status, zoe.ledger.count(), lines(zoe)["iq"].level, sound(zoe)) == ("draft", 0, 4, True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,IQ,Bioligy\nAda,3,2", r"Row 1, column C \(Bioligy\): .* Did you mean “Biology”"),
        ("Name,Trait\nAda,Frist Aid", r"Row 2, column B \(Trait\): .* Did you mean “First Aid”"),
        ("Name,Trait,Subject,Cost,Level\nAda,Operate,Cranes,,1", r"Row 2, column D \(Cost\): .* needs a cost"),
        ("Name,Night Vision\nAda,Dim lihgt", "Did you mean “Dim light”"),
        ("Name,Trait,Level\nAda,Biology,1\nAda,biology,2", "Row 3, .* listed twice"),
        ("Name,Trait,Level\nAda,Biology,", r"column C \(Level\): Biology needs a level"),
        ("Name,Trait,XP\nAda,IQ,1\nAda,STR,2", "Row 3, column C .* Row 2 says “1”"),
        ("Name,IQ\nAda,3\nADA,4", "Row 2 has the same name"),
        ("Name,IQ\nAda,3\n,4", "Row 3, .* name is missing"),
        ("Name,IQ\nAda,3\nBram,2.5", "A level is a whole number"),
        ("Name,IQ,Money\nAda,3,-1", "Money is 0 or more"),
    ],
)
def test_one_error_stops_everything(table, text, message):
    assert re.search(message, plan_for(table.campaign, text).errors[0].text)
    with pytest.raises(Refused):
        bring(table.campaign, text)
    assert not Character.objects.exists()


def test_a_renamed_character_is_not_imported_again_but_an_archived_one_is(table):
    ada = bring(table.campaign, "Name,IQ\nAda,3")["Ada"]
    Character.objects.update(name="Lady Vane")
    assert not plan_for(table.campaign, "Name,IQ\nAda,3").writes
    retirement.archive(ada, table.gm)
    assert plan_for(table.campaign, "Name,IQ\nAda,3").writes


def test_queries_do_not_grow_with_rows(table):
    counts = []
    for size in (1, 2, 15):
        with CaptureQueriesContext(connection) as queries:
            bring(table.campaign, "Name,IQ,Money\n" + "".join(f"N{size}-{n},3,5\n" for n in range(size)))
        counts.append(len(queries))
    assert counts[1] == counts[2]


@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
def test_the_templates_can_be_filled_in_and_imported(db, client_of, game):
    campaign = CampaignFactory(game=game)
    for blank in Characters.templates:
        file = client_of(campaign.gm).get(f"/campaigns/{campaign.id}/import/characters/{blank}.csv")
        titles, *rows = rows_of(file.content.decode("utf-8-sig"))
        assert len({Characters().headings(campaign)(title) for title in titles} - {None}) == len(titles)
        rows = rows or [["", "Sam"]]
        rows[0][0] = "Ada"
        assert [each.status for each in plan_for(campaign, written([titles, *rows])).outcomes] == ["new"]


def test_preview_confirm_twice_and_claim(table, client_of, user):
    gm = client_of(table.gm)
    page = send(gm, table.campaign, sample("rtlb-picks").encode("cp1252"))
    assert "Read as Western European" in page.text and not Character.objects.exists()
    for op in ("one", "one", "two"):
        done = gm.post(page.request["PATH_INFO"], {"op": op, "seen": page.context["plan"].digest}, follow=True)
    assert Character.objects.count() == 2
    link = f"/claim/{Character.objects.get(name=ZOE).claim_token}/"
    assert link in done.text
    player = client_of(user)
    address = player.post(link).url
    assert Character.objects.get(name=ZOE).owner == user
    assert [player.get(address + page).status_code for page in ("", "ledger/", "build/")] == [200] * 3


def test_a_preview_that_the_campaign_has_overtaken_is_stale(table, client_of):
    gm = client_of(table.gm)
    page = send(gm, table.campaign, sample("rtlb-picks").encode())
    table.draft(name="Bram")
    assert gm.post(page.request["PATH_INFO"], {"seen": page.context["plan"].digest}).status_code == 409
    assert Character.objects.count() == 1


def test_only_the_campaigns_gms_see_an_upload(table, client_of):
    address = send(client_of(table.gm), table.campaign, b"Name,IQ\nAda,3").request["PATH_INFO"]
    staff = MembershipFactory(campaign=table.campaign, role=Role.STAFF).user
    others = (table.owner, staff, table.other_gm, None)
    assert [client_of(each).get(address).status_code for each in others] == [403, 403, 404, 302]
    elsewhere = address.replace(table.campaign.id, table.other_gm.memberships.get().campaign_id)
    assert client_of(table.other_gm).get(elsewhere).status_code == 404
