import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.builder import linked_characters
from characters.cast import retirement
from characters.ledger import steps
from characters.review import approval
from tests.characters.builder.clicking import SCRIPT, address, click, fields, row_text, rows_shown, text_of
from tests.characters.corrections.acts import waive
from tests.characters.linked import MODULES, drafted, link, mage, on, raise_
from tests.rules.builders import pick
from tests.support.table import Table, fresh


@pytest.fixture
def table(db):
    return Table.set(modules=MODULES)


@pytest.fixture
def owner(table, client_of):
    return client_of(table.owner)


def click_on(client, character, part, do, **more):
    return client.post(address(character, f"for/{part}/"), fields(character, do, **more), headers=SCRIPT)


@pytest.mark.parametrize("route", ["for/{}/", "for/{}/name/", "link/identity/"])
@pytest.mark.parametrize(
    ("role", "status"), [("owner", 200), ("gm", 403), ("fellow", 404), ("other_gm", 404), ("visitor", 302)]
)
def test_only_its_player_builds_a_linked_character(table, client_of, route, role, status):
    morgan, ash = mage(table)
    table.plus(morgan, "alternate-identity")
    client, path = client_of(getattr(table, role)), address(morgan, route.format(ash))
    assert client.get(path).status_code == status
    client.post(path, fields(morgan, "plus:iq", name="Elm"))
    assert (fresh(morgan).version > morgan.version) == (role == "owner")


def test_buying_familiar_offers_to_add_one_and_selling_it_takes_the_offer_away(table, owner):
    morgan = table.draft()
    assert "Add your" not in owner.get(address(morgan)).text
    assert click(owner, morgan, "plus:familiar").json()["html"].count("Add your familiar…") == 2
    html = click(owner, morgan, "minus:familiar").json()["html"]
    assert "Add your" not in html
    assert 'id="linked"' in html


def test_a_refused_familiar_keeps_the_name_that_was_typed(table, owner):
    morgan = table.draft(pick("familiar", 1))
    response = owner.post(address(morgan, "link/familiar/"), fields(morgan, "", name="Ash", base="wolf", version=99))
    assert response.status_code == 409
    assert 'value="Ash"' in response.text
    assert 'value="wolf" required checked' in response.text


def test_a_familiars_problem_is_shown_on_its_owner_with_the_way_there(table, owner):
    morgan, ash = mage(table, level=1)
    click_on(owner, morgan, ash, "plus:iq")
    builder, check = (owner.get(address(morgan, page)).text for page in ("", "submit/"))
    assert "Ash: The STAT pool is 4 points short" in builder
    assert f'. <a href="{address(morgan, f"for/{ash}/")}"' in builder
    assert "Ash: The STAT pool is 4 points short" in text_of(check).replace(" :", ":")
    assert f'{address(morgan, f"for/{ash}/")}?show=row:iq#e-iq">Lower IQ' in check


def test_an_identity_is_offered_only_resources_and_spends_its_owners_points(table, owner):
    spy = table.draft(pick("alternate-identity", 1))
    baron, before = link(spy, "identity", "The Baron"), drafted(spy).left["ability"]
    shown = rows_shown(owner.get(address(spy, f"for/{baron}/")))
    assert "contact" in shown
    assert not {"iq", "first-aid", "alternate-identity"} & set(shown)
    assert click_on(owner, spy, baron, "put:contact", subject="The docks", level=2).status_code == 200
    assert drafted(spy).left["ability"] == before - 3
    assert not drafted(spy).build.bought("contact")
    assert "The Baron Identity" in text_of(owner.get(address(spy, "submit/")).text)


def test_a_secret_mark_on_a_familiars_line_leaves_its_owners_alone(table, owner):
    morgan, ash = mage(table)
    click_on(owner, morgan, ash, "hide:iq:iq")
    assert [sheet.line(sheet.pick("iq")).secret for sheet in (drafted(morgan), drafted(morgan, ash))] == [False, True]


def test_undoing_a_familiar_on_its_own_page_leads_back_to_its_owner(table, owner):
    morgan, ash = mage(table)
    assert click_on(owner, morgan, ash, "undo").json() == {"go": address(morgan)}
    assert click_on(owner, morgan, ash, "plus:iq").json() == {"go": address(morgan)}
    assert owner.get(address(morgan, f"for/{ash}/")).url == address(morgan)
    assert fresh(morgan).version == morgan.version + 1


def test_a_familiar_is_renamed_and_removed_from_its_page(table, owner):
    morgan, ash = mage(table)
    path = address(morgan, f"for/{ash}/name/")
    assert "&lt;b&gt;Elm" in owner.post(path, fields(morgan, "", name="<b>Elm"), follow=True).text
    assert owner.post(path, fields(morgan, "", name="E\0lm")).status_code == 422
    owner.post(path, fields(morgan, "", remove=""))
    assert not drafted(morgan).parts


def test_submit_review_and_ledger_show_the_familiars_changes_under_its_name(table, owner, client_of):
    morgan, ash = mage(table)
    approval.approve(table.submit(morgan), table.gm)
    steps.award(morgan, table.gm, 5)
    assert "only if a GM has marked it" in text_of(owner.get(address(morgan, f"for/{ash}/")).text)
    waive(table, morgan, "played/familiar")
    assert "borrow up to 5 more" in text_of(owner.get(address(morgan, f"for/{ash}/")).text)
    raise_(morgan, ash, "iq")
    linked_characters.rename(morgan, on(morgan, ash), "Elm")
    # After creation a STAT level costs 3 × 2 + 3, and so the wolf borrows 3.
    assert "Elm Familiar was Ash Line Level Points Pool IQ 1 → 2 9 STAT" in text_of(
        owner.get(address(morgan, "submit/")).text
    )
    revision = table.submit(morgan)
    page = text_of(client_of(table.gm).get(revision.get_absolute_url()).text)
    assert "Elm Familiar was Ash Entry Level Price IQ" in page
    assert "Elm Pool Before After STAT 6 0 Ability 9 9" in page
    assert "Sprinting" in page.partition("The rest of the sheet")[2]
    approval.approve(revision, table.gm)
    page = text_of(owner.get(f"{morgan.get_absolute_url()}ledger/").text)
    assert "Advance: Elm" in page
    assert "Elm was Ash STAT left 0 (" in page


def linked_to(partner):
    return pick("psi", 1), pick("mental-link", 1, partner)


def ruling(client, revision):
    return text_of(client.get(revision.get_absolute_url()).text)


def test_only_a_gm_is_told_that_a_partner_has_no_link(table, owner, client_of):
    table.approved(name="Carla", owner=table.fellow)
    mary = table.draft(*linked_to("Carla"), name="Mary")
    assert "Each partner must buy this too" in row_text(owner.get(address(mary)), "mental-link")
    revision = table.submit(mary)
    assert "Carla has none that names Mary" in ruling(client_of(table.gm), revision)
    assert "has none" not in ruling(owner, revision)


def test_a_partner_counts_while_waiting_or_approved_but_not_as_a_draft_or_retired(table, client_of):
    gm, carla = client_of(table.gm), table.draft(*linked_to("Mary"), name="Carla", owner=table.fellow)
    revision = table.submit(table.draft(*linked_to("Carla"), name="Mary"))
    assert "no character in play is called that" in ruling(gm, revision)
    hers = table.submit(carla)
    assert "GMs only" not in ruling(gm, revision)
    approval.approve(hers, table.gm)
    assert "GMs only" not in ruling(gm, revision)
    retirement.retire(carla, table.fellow)
    assert "no character in play is called that" in ruling(gm, revision)


def test_partners_cost_one_query_and_only_for_a_character_with_a_link(table, client_of):
    gm, counts = client_of(table.gm), []
    table.approved(name="Carla", owner=table.fellow)
    table.submit(table.draft(name="James", owner=table.fellow))
    for picks in ((), linked_to("Carla")):
        revision = table.submit(table.draft(*picks))
        ruling(gm, revision)
        with CaptureQueriesContext(connection) as queries:
            ruling(gm, revision)
        counts.append(len(queries))
    assert counts[1] == counts[0] + 1
