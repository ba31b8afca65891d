from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from characters.cast import assignment, loans
from characters.create import npcs, services
from characters.models import Face, Tie
from characters.questions import ties
from characters.questions.services import Choice
from characters.sheet import alternate_identities, sharing
from exchange.account_data.deletion import delete_account
from rules.engine import Draft
from tests.characters.questions.asking import answer, ask, change, propose, save, shared, texts, tie
from tests.characters.sheet.making import url, words
from tests.exchange.campaign_files.files import exported, imported
from tests.rules.builders import pick
from tests.support.factories import MembershipFactory
from tests.support.table import fresh
from web.refusals import Refused


@pytest.fixture
def rival(table):
    return ask(table, "Rival", "tie", for_group=True)


@pytest.fixture
def joan(table):
    return shared(table, "Joan")


@pytest.fixture
def piet(table):
    return shared(table, "Piet", table.fellow)


def unread(user):
    return user.notifications.filter(read=False, matter__startswith="tie:").count()


def test_a_tie_shows_once_both_agree_and_a_change_needs_agreement_again(table, client_of, rival, joan, piet):
    owner, fellow = client_of(table.owner), client_of(table.fellow)
    picker = save(owner, joan, {"go": f"tie-{rival.key}"}, "story_step").url
    sent = owner.post(picker, {"named": piet.id, "words": "Stole my horse", "group": "on"})
    assert sent.url == f"{url('story_step', joan)}#q-{rival.key}"
    [first] = ties.awaiting(table.fellow)
    assert (texts(joan), texts(piet), unread(table.fellow), list(ties.awaiting(table.gm))) == ([], [], 1, [])
    agree = {"tie": first.key, "do": "agree", "group": "on"}
    assert "Joan Rival : Stole my horse" in words(fellow.get(first.reply_url))
    assert owner.post(url("ties", joan), agree).status_code == 422
    assert client_of(table.gm).post(first.reply_url, agree).status_code == 403
    assert [fellow.post(first.reply_url, agree).status_code for _twice in range(2)] == [302, 302]
    assert texts(joan, private=False) == [("Rival", "Piet: Stole my horse")]
    assert (texts(piet, private=False), unread(table.fellow)) == ([("Rival", "Named by Joan: Stole my horse")], 0)
    second = propose(joan, rival, piet, "Killed my horse")
    assert (fellow.post(first.reply_url, agree).status_code, texts(joan), texts(piet)) == (409, [], [])
    fellow.post(first.reply_url, {"tie": second.key, "do": "decline"})
    assert "Piet : Killed my horse They declined" in words(owner.get(url("profile", joan)))


@pytest.mark.parametrize("ender", [0, 1])
def test_either_can_end_it(client_of, rival, joan, piet, ender):
    made, who = tie(joan, rival, piet), (joan, piet)[ender]
    client_of(who.owner).post(url("ties", who), {"tie": made.key, "do": "end"})
    assert (texts(joan), texts(piet)) == ([], [])
    assert (piet, joan)[ender].owner.notifications.filter(text__contains="has been ended").count() == 1


def test_a_third_person_learns_of_no_private_character_and_no_private_tie(table, client_of, rival, joan, piet):
    mole, helper = table.draft(name="Mole"), MembershipFactory(campaign=table.campaign).user
    with pytest.raises(Refused, match="Choose one of the characters"):
        propose(piet, rival, mole)
    tie(mole, rival, piet)
    assert (len(texts(piet)), texts(piet, private=False)) == (1, [])
    tie(joan, secret := ask(table, "Lover", "tie"), piet, "At midnight")
    change(secret, for_group=True)
    assert (texts(joan, private=False), texts(piet, private=False)) == ([], [])
    assert "At midnight" in client_of(table.fellow).get(url("character", piet)).text
    mayor = npcs.create(table.campaign, "Mayor")
    sharing.share(mayor, "summary")
    asked = propose(mole, secret, mayor, "Bribed")
    assert (list(ties.awaiting(table.gm)), unread(table.gm)) == ([asked], 1)
    ties.reply(mayor, asked.key, table.gm, True, True)
    loans.lend(mayor, helper, None, date.today())
    pages = [client_of(helper).get(f"{url(name, mayor)}?secrets=yes").text for name in ("character", "sheet_text")]
    assert [("Mayor" in page, "Mole" in page) for page in pages] == [(True, False)] * 2


def test_an_alternate_identity_is_offered_like_any_character_and_keeps_its_secret(table, client_of, rival, joan):
    parts = [{"id": "count", "kind": "identity", "name": "Mask"}]
    draft = Draft.model_validate({"picks": [pick("alternate-identity")], "parts": parts})
    piet = services.create(table.campaign, table.fellow, "Piet", draft)
    sharing.share(piet, "summary")
    alternate_identities.describe(piet, "count", 1, "The Count", "")
    alternate_identities.share(piet, "count", "summary")
    face, owner = Face.objects.get(), client_of(table.owner)
    assert "The Count" in owner.get(url("ties", joan), {"question": rival.key}).text
    tie(joan, rival, face)
    assert texts(joan, private=False) == [("Rival", "The Count: Old friends")]
    assert texts(piet, private=False) == []
    assert texts(piet) == [("Rival", "Named by Joan, who knows them as The Count: Old friends")]
    assert "Named by Joan: Old friends" in owner.get(url("character", face)).text
    seen = [owner.get(url(name, joan)).text for name in ("character", "ties", "profile", "export_character")]
    assert not any("Piet" in page or piet.id in page for page in (*seen, str(table.owner.notifications.values())))


def test_the_picker_lists_a_few_searches_the_rest_and_keeps_the_words(table, client_of, rival, joan, piet):
    owner, picker = client_of(table.owner), f"{url('ties', joan)}?question={rival.key}"
    with CaptureQueriesContext(connection) as few:
        owner.get(picker)
    count = len(few)
    for number in range(14):
        piet.pk, piet.name = f"extra{number}", f"Extra {number}"
        piet.save(force_insert=True)
    with CaptureQueriesContext(connection) as many:
        page = owner.get(picker).text
    assert (len(many), page.count('name="named"'), "And 3 more" in page) == (count, 12, True)
    page = owner.post(picker, {"search": "", "q": "piet", "words": "Kept", "named": "extra3"}).text
    assert (page.count('name="named"'), 'value="Kept"' in page, Tie.objects.count()) == (2, True, 0)


def test_a_leaver_keeps_a_note_of_the_tie_and_its_words_go_with_their_account(table, rival, joan, piet):
    tie(joan, rival, piet)
    twin = services.copy(fresh(joan), table.campaign, table.owner, "Twin")
    assert (texts(twin), texts(twin, private=False)) == ([("Rival (note)", "Piet: Old friends")], [])
    delete_account(table.owner)
    assert texts(piet) == [("Rival", "Named by Joan")]


def test_a_claim_link_shows_no_tie(table, client_of, rival, joan):
    [part] = assignment.write(table.campaign, [("Kit", "Robin")])
    sharing.share(part, "summary")
    tie(joan, rival, part)
    page = client_of(None).get(reverse("claim", args=[part.claim_token])).text
    assert ("Kit" in page, "Joan" in page, len(texts(part))) == (True, False, 1)


def test_a_campaign_file_carries_questions_answers_and_ties(table, rival, joan, piet):
    guild = ask(table, "Guild", "one", ["Smiths"], for_group=True)
    answer(joan, guild, "Smiths"), tie(joan, rival, piet)
    moved = imported(table.gm, exported(table.campaign))
    asked = moved.questions.get(name="Guild")
    change(asked, choices=[Choice("Blacksmiths", next(iter(asked.offered)))])
    assert texts(moved.characters.get(name="Joan"), private=False) == [
        ("Guild", "Blacksmiths"),
        ("Rival", "Piet: Old friends"),
    ]
    assert texts(joan)[0] == ("Guild", "Smiths")
