"""The Check step as a page. tests/rules/engine/advice has each kind of advice."""

import re

from campaigns.services import solo_campaign
from characters.create import services
from characters.models import Character
from rules.engine import Draft
from tests.characters.builder.clicking import address, text_of
from tests.rules.builders import JOAN, pick
from tests.support.table import Table, fresh

FLASHLIGHT = {"id": "flashlight", "name": "Flashlight", "price": 5}


def check(client, character):
    return client.get(address(character, "submit/")).text


def finished(character, gear=(FLASHLIGHT,)):
    Character.objects.filter(pk=character.pk).update(biography="A doctor.", draft=character.draft | {"gear": gear})
    return fresh(character)


def test_94_points_unspent_is_not_ready_but_can_be_submitted(table, client_of):
    character, client = table.draft(), client_of(table.owner)
    html = check(client, character)
    assert "5 things left to do" in html and "Ready for the GM" not in html
    assert "<button>Submit to the GM</button>" in html and "Fill in the rest" in html
    for place in ("?step=stats", "?step=abilities", "gear/", "story/"):
        assert re.search(f'class="button small" href="[^"]*{re.escape(place)}"', html)
    client.post(address(character, "submit/"), {"version": character.version})
    assert fresh(character).status == "waiting"


def test_a_finished_character_is_ready_and_told_what_the_gm_will_rule_on(table, client_of):
    write_in = {"id": "own-1", "name": "Microscope", "price": 300, "write_in": True}
    html = check(client_of(table.owner), finished(table.draft(*JOAN), [write_in]))
    assert "Ready for the GM" in html and "anyway" not in html and "Unfinished" not in html
    assert "?show=row:item-source#e-item-source" in html
    assert "Microscope is a write-in" in text_of(html)


def test_someone_who_builds_alone_is_ready_to_finish(user, client_of):
    draft = Draft.model_validate({"picks": JOAN})
    html = check(client_of(user), finished(services.create(solo_campaign(user, "rtlb"), user, "Joan", draft)))
    assert "Ready to finish" in html and "To agree with a GM, if you have one" in html


def test_a_shortage_links_to_its_ways_out(table, client_of):
    html = check(client_of(table.owner), table.draft(*JOAN, pick("lie")))
    assert "Not ready yet" in html and "Submit to the GM" not in html
    assert '?step=handicaps">Take a handicap</a>' in html
    assert '#e-biology">Lower Biology (10 points in it)</a>' in html


def test_gear_past_the_starting_money_must_be_fixed(table, client_of):
    guns = {"id": "large-gun", "name": "Large Gun", "price": 400, "quantity": 3}
    text = text_of(check(client_of(table.owner), finished(table.draft(*JOAN), [guns])))
    assert "Not ready yet" in text and "Putting back Large Gun would mend it." in text


def test_an_advance_that_saves_xp_is_ready_and_is_asked_for_no_story_or_gear(table, client_of):
    joan = table.approved(xp=20)
    table.plus(joan, "first-aid")
    text = text_of(check(client_of(table.owner), joan))
    assert "Ready for the GM" in text and "16 XP left to spend." in text and "Unfinished" not in text


def test_a_linked_characters_advice_leads_to_its_own_builder(db, client_of):
    table = Table.set(modules=["supernatural"])
    character = table.draft(pick("supernatural-creature"), pick("shapeshifter"))
    wolf = {"id": "wolf", "kind": "form", "name": "Wolf", "picks": [pick("charisma", id="charisma")]}
    Character.objects.filter(pk=character.pk).update(draft=character.draft | {"parts": [wolf]})
    html = check(client_of(table.owner), character)
    assert "Wolf: Charisma adds to" in text_of(html).replace(" :", ":")
    assert "/wolf/?show=row:charisma#e-charisma" in html


def test_after_submitting_the_page_says_what_happens_next(table, client_of):
    character, client = table.draft(*JOAN), client_of(table.owner)
    page = client.post(address(character, "submit/"), {"version": character.version}, follow=True).text
    assert "Waiting for a GM" in page and "You get a notification either way." in page
    assert address(character, f"withdraw/{character.revisions.get().id}/") in page
