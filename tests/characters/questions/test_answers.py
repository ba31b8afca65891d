import pytest
from django.urls import reverse

from characters.cast import assignment
from characters.create import services as characters
from characters.ledger import steps
from characters.questions import answers, services
from characters.sheet import sharing
from tests.characters.questions.asking import answer, ask, change, save, shared, texts
from tests.characters.sheet.making import url, words
from tests.printing.reading import text as pdf_text
from tests.support.table import Table, fresh
from web.refusals import Refused


def test_the_story_step_asks_each_kind_and_says_who_reads_it(table, client_of):
    town, past = ask(table, for_group=True), ask(table, "Worst deed", "long", required=True)
    plots, joan = ask(table, "Plots", "several", ["War", "Love, lost"]), table.draft()
    owner, (war, love) = client_of(table.owner), plots.offered
    page = words(owner.get(url("story_step", joan)))
    assert "Home town For the group" in page and "Worst deed Required Player and GMs only" in page
    sent = {f"answer-{town.key}": "Riga", f"group-{town.key}": "on", f"choice-{plots.key}": ["", love, war]}
    save(owner, joan, sent | {f"answer-{past.key}": "Ran\r\naway", "answer-background": "Poor"}, "story_step")
    save(owner, joan, {"description": "A page without the questions"})
    told = [("Background", "Poor"), ("Home town", "Riga"), ("Worst deed", "Ran\naway"), ("Plots", "War; Love, lost")]
    assert (texts(joan), texts(joan, private=False)) == (told, [("Home town", "Riga")])
    clash = save(owner, joan, {"seen": 1, f"choice-{plots.key}": [""]})
    assert (clash.status_code, "saved now: Description" in words(clash), "Plots War; Love" in words(clash)) == (
        409,
        1,
        1,
    )
    assert save(owner, joan, {f"answer-{town.key}": "r" * 201}).status_code == 422
    services.remove(plots)
    assert "Plots No longer asked" in words(owner.get(url("profile", joan)))
    save(owner, joan, {f"choice-{plots.key}": [""]})
    assert texts(joan) == told[:3]


def test_an_answer_given_in_private_reaches_the_group_only_when_its_player_says_so(table, client_of):
    town, joan, owner = ask(table), shared(table, "Joan"), client_of(table.owner)
    field, consent = f"answer-{town.key}", f"group-{town.key}"
    save(owner, joan, {field: "Riga", consent: "on"})
    change(town, for_group=True)
    assert "Riga" not in client_of(table.fellow).get(url("character", joan)).text
    # A page that was opened while the question was private goes on saving.
    save(owner, joan, {field: "Riga, by the docks"})
    save(owner, joan, {})
    assert texts(joan, private=False) == []
    assert f'type="checkbox" name="{consent}">' in owner.get(url("profile", joan)).text
    save(owner, joan, {field: "Riga", consent: "on"})
    assert "Riga" in client_of(table.fellow).get(url("character", joan)).text
    change(town, for_group=False)
    assert texts(joan, private=False) == []
    save(owner, joan, {field: "Riga, where I hid the body", consent: "on"})
    change(town, for_group=True)
    assert texts(joan, private=False) == []


def test_others_get_the_groups_answers_on_the_page_as_text_and_in_print_and_a_link_gets_none(table, client_of):
    joan = shared(table, "Joan")
    answer(joan, ask(table, for_group=True), "1. *Riga*"), answer(joan, ask(table, "Fear"), "Geese")
    sharing.open_link(joan)

    def read(user, name, query=""):
        response = client_of(user).get(url(name, fresh(joan)) + query)
        found = pdf_text(response.content) if name.endswith("pdf") else response.text
        return "1. *Riga*" in found, "Geese" in found

    assert {read(table.fellow, name) for name in ("character", "sheet_text", "sheet_pdf")} == {(True, False)}
    assert {read(table.owner, "sheet_text"), read(table.owner, "sheet_pdf", "?layout=summary")} == {(True, False)}
    assert {read(table.gm, name, "?secrets=yes") for name in ("character", "sheet_text", "sheet_pdf")} == {(True, True)}
    assert {read(None, name) for name in ("shared", "shared_text")} == {(False, False)}


def test_a_required_question_holds_up_only_a_players_new_character(table, client_of):
    veteran, joan, owner = table.approved(), table.draft(), client_of(table.owner)
    town = ask(table, required=True)
    ask(table, "Rival", "tie", required=True)
    page = owner.get(url("submit", joan))
    assert "Must fix The required question “Home town” has no answer." in words(page)
    assert f'href="{url("story_step", joan)}#q-{town.key}"' in page.text
    with pytest.raises(Refused, match=r"“Home town” has no answer.*“Rival” has no answer"):
        table.submit(joan)
    steps.award(veteran, table.gm, 20, "Episode 1")
    table.plus(veteran, "first-aid")
    assert f'href="{url("profile", veteran)}#q-{town.key}"' in owner.get(url("submit", veteran)).text
    assert table.submit(veteran).decision == "waiting"
    [part] = assignment.write(table.campaign, [("Kit", "")])
    assert assignment.submit_approved(part, table.gm, part.version).decision == "approved"
    sharing.share(veteran, "private")
    # The fellow knows of nobody to name.
    stranger = table.draft(owner=table.fellow)
    answer(stranger, town, "Oslo")
    assert table.submit(stranger).decision == "waiting"


def test_a_gm_searches_and_filters_on_every_answer_and_a_player_on_the_groups(table, client_of):
    guild, fear = ask(table, "Guild", "one", ["Smiths", "Dyers"], for_group=True), ask(table, "Fear")
    joan, piet, hidden = shared(table, "Joan"), shared(table, "Piet"), table.draft(name="Mole")
    answer(joan, guild, "Smiths"), answer(joan, fear, "Géese"), answer(hidden, guild, "Smiths")
    answer(piet, guild, "Dyers")

    def listed(user, route, **query):
        page = words(client_of(user).get(reverse(route, args=[table.campaign.id]), query))
        return [name for name in ("Joan", "Piet", "Mole", "Fear: Géese") if name in page]

    assert listed(table.gm, "campaign", q="geese") == ["Joan", "Fear: Géese"]
    assert listed(table.gm, "campaign", answer=f"{guild.key}.{next(iter(guild.offered))}") == ["Joan", "Mole"]
    assert listed(table.gm, "campaign", answer=f"{fear.key}.none") == ["Piet", "Mole"]
    assert listed(table.gm, "campaign", answer=fear.key) == ["Joan", "Fear: Géese"]
    assert [listed(table.fellow, "cast_portraits", q=each) for each in ("smith", "geese")] == [["Joan"], []]
    assert list(answers.matches(table.campaign, table.owner, "geese")) == [joan.id]


def test_a_copy_finds_the_questions_of_the_same_name_and_shares_nothing_that_was_private(table):
    joan, other = table.draft(), Table.set()
    for name, text, group in (("Guild", "Smiths", True), ("Fear", "Geese", False), ("Ship", "Gull", True)):
        answer(joan, ask(table, name, for_group=group), text)
    ask(other, "fear", for_group=True)
    guild = ask(other, "Guild", "one", ["Dyers", "smiths"], for_group=True)
    twin = characters.copy(fresh(joan), other.campaign, other.owner, "Twin")
    assert texts(twin) == [("Ship", "Gull"), ("fear", "Geese"), ("Guild", "smiths")]
    assert texts(twin, private=False) == [("Guild", "smiths")]
    assert twin.answers[guild.key]["choices"] == list(guild.offered)[1:]
