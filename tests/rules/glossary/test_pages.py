import shutil

import pytest

from rules.engine import Unreadable
from rules.engine.packs.check import further_pack
from rules.games import games
from rules.glossary import meanings
from rules.glossary.links import explained
from rules.install import install
from tests.characters.roster.pages import words
from tests.rules.games import SHELF


@pytest.fixture
def folder(tmp_path):
    folder = shutil.copytree(SHELF / "skyfarers", tmp_path / "skyfarers")
    (folder / "play").mkdir(exist_ok=True)
    return folder


def test_a_visitor_reads_the_terms_of_the_modules_asked_for(client, django_assert_num_queries, db):
    with django_assert_num_queries(0):
        bare = words(client.get("/catalogue/rtlb/glossary/"))
    assert all(f" {name} " in bare for name in ("Railroading", "Blue Star", "Draft", "Ledger", "Kit"))
    assert "Backlash" not in bare
    assert "Backlash" in words(client.get("/catalogue/rtlb/glossary/?modules=psionics,nonsense"))
    assert client.get("/catalogue/nonsense/glossary/").status_code == 404


def test_a_search_that_finds_no_term_leads_to_the_catalogue(client):
    page = client.get("/catalogue/rtlb/glossary/", {"q": "<zzqx>", "modules": "magic"}).text
    assert 'href="/catalogue/rtlb/?modules=magic&amp;q=%3Czzqx%3E"' in page


def test_how_a_game_works_follows_its_modules(client):
    usual, flings = (words(client.get(f"/catalogue/rtlb/how-it-works/?modules={id}")) for id in ("", "finger-flings"))
    assert all(text in usual for text in ("add a die", "STAT 60", "Rating 7, professional: 64%"))
    assert "add a die" not in flings
    assert "finger flings" in flings


def test_a_pack_with_no_glossary_is_explained_from_its_rules(folder, client, db):
    install(further_pack(folder))
    rules = games()["skyfarers"].rules()
    how, glossary = (words(client.get(f"/catalogue/skyfarers/{page}/")) for page in ("how-it-works", "glossary"))
    assert all(text in how for text in ("Body 30", "Trades Such as Captain", "Paid from the Craft pool"))
    assert all(text in glossary for text in ("Craft pool The points that buy Trades", "Advance"))
    assert meanings.of_level(rules, "brawn", 2) == meanings.rating_in_full(rules, 5) == ""

    (folder / "play/glossary.yaml").write_text("terms: [{name: Gale, meaning: A strong wind.}]")
    assert explained(rules, "Gales") == "Gales"
    install(further_pack(folder))
    assert "#t-gale" in explained(rules, "Gales")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("terms: [{name: Gale, meaning: Wind., modules: stroms}]", "Gale.*stroms"),
        ("levels: [{entries: brwan, bands: {1: weak}}]", "levels.*brwan"),
        ("terms: [{name: Gale, meaning: Wind.}, {name: gale, meaning: Air.}]", "two terms have the id 'gale'"),
    ],
)
def test_checking_a_pack_names_the_place_of_a_fault(folder, text, fault):
    (folder / "play/glossary.yaml").write_text(text)
    with pytest.raises(Unreadable, match=f"play/glossary.yaml.*{fault}"):
        further_pack(folder)
