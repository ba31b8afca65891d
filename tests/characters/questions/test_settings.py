from django.urls import reverse

from characters.questions import services
from tests.characters.questions.asking import answer, ask, change, shared, texts
from tests.characters.sheet.making import words

FORM = {"name": "Guild", "kind": "one", "more": "Smiths\r\n\r\nWeavers", "readers": "private"}


def test_a_gm_adds_orders_removes_and_restores_and_no_answer_is_lost(table, client_of):
    gm, here = client_of(table.gm), reverse("questions", args=[table.campaign.id])
    town = ask(table, for_group=True)
    assert [gm.post(f"{here}new/", FORM | {"op": "once"}).url for _twice in range(2)] == [here, here]
    guild, joan = table.campaign.questions.get(name="Guild"), shared(table, "Joan")
    assert (list(guild.offered.values()), guild.for_group, guild.required) == (["Smiths", "Weavers"], False, False)
    answer(joan, guild, "Weavers"), answer(joan, town, "Riga")
    assert texts(joan) == [("Home town", "Riga"), ("Guild", "Weavers")]
    gm.post(here, {"question": guild.key, "place": 1})
    gm.post(here, {"question": town.key, "remove": ""})
    assert (texts(joan), texts(joan, private=False)) == ([("Guild", "Weavers"), ("Home town", "Riga")], [])
    page = words(gm.get(here))
    assert "Removed questions" in page and "Home town · 1 answer" in page and "Plot hook" in page
    gm.post(here, {"question": town.key, "restore": ""})
    assert texts(joan, private=False) == [("Home town", "Riga")]
    player = client_of(table.owner)
    assert [player.post(each, FORM).status_code for each in (here, f"{here}new/")] == [403, 403]


def test_rewording_swapping_or_dropping_a_choice_orphans_no_answer(table, client_of):
    guild, joan = ask(table, "Guild", "several", ["Smiths", "Weavers", "Dyers"]), table.draft()
    answer(joan, guild, "Smiths, Dyers")
    smiths, weavers, dyers = guild.offered

    def edit(seen, *choices):
        named = {f"choice-{id}": text for id, text in zip((smiths, weavers, dyers), choices, strict=True)}
        form = FORM | named | {"name": "Trade", "kind": "several", "more": "", "seen": seen}
        return client_of(table.gm).post(guild.get_absolute_url(), form)

    edit(1, "Blacksmiths", "Weavers", "Dyers")
    edit(2, "Weavers", "Blacksmiths", "")
    assert texts(joan) == [("Trade", "Blacksmiths; Dyers")]
    stale = edit(1, "Tanners", "Weavers", "")
    assert (stale.status_code, 'value="Tanners"' in stale.text) == (409, True)
    change(guild, choices=[services.Choice("dyers")])
    assert list(guild.offered) == [dyers]


def test_a_bad_question_is_refused_with_its_cause_and_what_was_typed(table, client_of):
    town, gm = ask(table), client_of(table.gm)
    answer(table.draft(), town, "Riga")
    new = reverse("question", args=[table.campaign.id, "new"])
    for address, fields, cause in (
        (new, {"name": "home TOWN"}, "already a question called"),
        (new, {"name": "Background"}, "already a question called"),
        (new, {"more": ""}, "Give from 1 to 40 choices"),
        (new, {"more": "Red\nred"}, "“Red” is there twice"),
        (town.get_absolute_url(), {"seen": 1}, "This question has answers"),
    ):
        response = gm.post(address, FORM | {"ask": "Think hard"} | fields)
        assert (response.status_code, cause in words(response), "Think hard" in response.text) == (422, True, True)
    assert table.campaign.questions.get().kind == "short"
