import re

from campaigns import members
from characters.cast import retirement
from characters.models import Character
from characters.review import approval
from rules.pinning import pinned
from tests.campaigns.pages import rules_fields
from tests.characters.roster.pages import words
from tests.support.factories import MembershipFactory

NEW = "/characters/new/"


def test_a_visitor_is_offered_an_account_and_the_catalogue(client_of):
    page = words(client_of(None).get("/"))
    assert "Create an account Browse the catalogue" in page
    assert "Rules To Live By" in page


def test_a_visitor_sees_the_real_builder_and_sheet_of_a_ready_made_character(client_of, django_assert_max_num_queries):
    visitor = client_of(None)
    with django_assert_max_num_queries(2) as made:
        response = visitor.get("/")
    assert all(query["sql"].startswith("SELECT") for query in made)
    builder, sheet = re.findall(r" inert>(.*?)<figcaption>", response.text, re.S)
    assert all(part in builder for part in ('aria-current="step"', 'id="pool-ability"', ">−</button>", ">+</button>"))
    whole = visitor.get(re.search(r'href="([^"]+)">Try this one', response.text)[1]).text
    hit_points = re.search(r'data-row="hit-points">.*?</details>', whole, re.S)[0]
    assert hit_points in sheet


def test_a_newcomer_is_shown_where_to_begin(user, client_of):
    page = words(client_of(user).get("/"))
    assert "No characters yet" in page
    assert "No campaigns yet" in page
    assert "Waiting for you" not in page


def test_a_player_sees_what_was_returned_what_is_unspent_and_what_is_unfinished(table, client_of):
    table.approved(name="Rich", xp=7)
    table.approved(name="Spent")
    table.draft(name="Sketch")
    table.submit(table.draft(name="Sent"))
    approval.send_back(table.submit(table.draft(name="Bounced")), table.gm, "Too plain")
    table.draft(name="Stranger", owner=table.fellow)

    waiting, _, rest = words(client_of(table.owner).get("/")).partition("My characters")

    assert "Bounced was returned with comments" in waiting
    assert "Rich has 7 XP to spend" in waiting
    assert "Sketch is still a draft" in waiting
    assert not any(name in waiting for name in ("Spent", "Sent", "to review"))
    assert "Spent" in rest
    assert "Stranger" not in waiting + rest


def test_a_gm_sees_how_many_submissions_wait_in_their_own_campaigns(table, client_of):
    table.submit(table.draft())
    table.submit(table.draft())
    assert f"2 submissions to review {table.campaign.name}" in words(client_of(table.gm).get("/"))
    assert "to review" not in words(client_of(table.other_gm).get("/"))


def test_an_archived_character_is_folded_away_and_asks_for_nothing(table, client_of):
    retirement.archive(table.approved(xp=7), table.owner)
    response = client_of(table.owner).get("/")
    assert "Joan" not in response.text.partition("<details")[0]
    assert "Archived 1 J Joan" in words(response)


def test_a_player_who_left_finds_their_copy_and_not_the_campaign(table, client_of):
    table.draft()
    members.leave(table.campaign, table.owner)
    page = words(client_of(table.owner).get("/"))
    assert "Joan" in page
    assert table.campaign.name not in page


def test_home_takes_the_same_queries_however_much_is_on_it(table, client_of, django_assert_num_queries):
    for _ in range(3):
        MembershipFactory(user=table.gm, role="gm")
        table.submit(table.draft(owner=table.gm))
    client = client_of(table.gm)
    with django_assert_num_queries(18):
        client.get("/")


def test_a_new_character_starts_in_the_campaign_and_opens_the_builder(table, client_of):
    response = client_of(table.owner).post(NEW, {"name": " Żółć ", "campaign": table.campaign.id})
    made = Character.objects.get()
    assert (made.name, made.owner, made.campaign) == ("Żółć", table.owner, table.campaign)
    assert response.url == f"/characters/{made.id}/build/"


def test_a_character_made_alone_has_the_rules_that_were_chosen(user, client_of):
    rules = rules_fields({"setting-stat-points": 90, "module-timed-escape": True})
    client_of(user).post(NEW, {"name": "Ada", "campaign": "alone", "game": "rtlb", **rules})
    made = Character.objects.get()
    assert made.campaign.solo
    assert list(pinned(made.draft_rules_id).modules) == ["timed-escape"]
    assert made.summary["left"] == {"stat": 90 - 4 * 9, "ability": 70}


def test_a_double_click_makes_one_character(table, client_of):
    client, form = client_of(table.owner), {"name": "Ada", "campaign": table.campaign.id, "op": "one"}
    assert client.post(NEW, form).url == client.post(NEW, form).url
    assert Character.objects.count() == 1


def test_a_missing_name_is_pointed_out_and_the_chosen_rules_are_kept(user, client_of):
    form = {"name": " ", "campaign": "alone", "game": "rtlb", **rules_fields({"setting-stat-points": 93})}
    response = client_of(user).post(NEW, form)
    assert response.status_code == 422
    assert "This field is required" in response.text
    assert 'value="93"' in response.text
    assert not Character.objects.exists()


def test_with_several_campaigns_only_the_one_asked_for_is_preselected(table, client_of):
    MembershipFactory(user=table.owner)
    client, ticked = client_of(table.owner), f'value="{table.campaign.id}" checked'
    assert ticked in client.get(NEW, {"campaign": table.campaign.id}).text
    assert ticked not in client.get(NEW).text
