import pytest
from django.urls import reverse

from characters.factions import services as factions
from play.markdown import rendered
from play.world import services
from play.world.access import pages_for
from play.world.merge import merged
from play.world.models import Page
from play.world.services import Content


@pytest.fixture
def make(table):
    return lambda title, source="", audience="everyone", faction=None: services.create(
        table.campaign, table.gm, Content(title, source, audience, faction)
    )


@pytest.fixture
def edit(table, client_of):
    gm = client_of(table.gm)

    def post(page, **typed):
        fields = {"seen": page.version, "title": page.title, "source": page.source, "readers": page.audience}
        return gm.post(f"{page.get_absolute_url()}edit/", fields | typed)

    return post


def test_nobody_learns_of_a_page_that_they_may_not_read(table, make, client_of):
    faction = factions.create(table.campaign, "Cabal", True)
    factions.enrol(faction, [table.draft().id])
    crypt, plot = make("Crypt", "Bones", "faction", faction.id), make("Plot", "Ending", "gms")
    source = f"- [[crypt]]\n- [[Plot]] [x]({plot.get_absolute_url()})\n\n| a |\n|---|\n| [[Plot|rumours]] [[Later]] |"
    town = make("Town", source)

    def seen_by(user):
        pages = (town.get_absolute_url(), reverse("world", args=[table.campaign.id]))
        text = " ".join(client_of(user).get(url).text for url in pages).lower()
        return {word for word in ("crypt", crypt.id, "plot", plot.id, "later", "cabal", "rumours") if word in text}

    assert seen_by(table.fellow) == {"rumours"}
    assert seen_by(table.owner) == {"rumours", "crypt", crypt.id, "cabal"}
    assert len(seen_by(table.gm)) == 7
    assert Page.objects.get(id=town.id).text == "x\na\nrumours"
    assert client_of(table.fellow).get(crypt.get_absolute_url()).status_code == 404
    assert client_of(table.owner).get(f"{town.get_absolute_url()}edit/").status_code == 403
    factions.remove(faction)
    assert seen_by(table.owner) == {"rumours"}


def test_a_gm_previews_writes_orders_removes_and_restores(table, make, client_of):
    gm, new = client_of(table.gm), reverse("new_world_page", args=[table.campaign.id])
    make("Plot", audience="gms")
    typed = {"title": "Town", "source": "# A\n### B\n# A\n[[Plot]]", "readers": "everyone"}
    assert "Not all of this page’s readers can open" in gm.post(new, typed | {"preview": 1}).text
    assert gm.post(new, typed | {"title": "plot"}).status_code == 422
    url = gm.post(new, typed).url
    assert '<li class="under"><a href="#part-b">' in gm.get(url).text
    table.campaign.role = "gm"
    for do, titles in (("up", ["Town", "Plot"]), ("up", ["Town", "Plot"]), ("remove", ["Plot"])):
        assert gm.post(url, {"do": do}, follow=True).status_code == 200
        assert [page.title for page in pages_for(table.gm, table.campaign)] == titles
    assert client_of(table.owner).get(url).status_code == 404
    gm.post(url, {"do": "restore"})
    assert client_of(table.owner).get(url).status_code == 200


def test_links_follow_a_new_title(make, edit):
    crypt, town = make("Crypt"), make("Town", "[[crypt]] and [[Crypt|below]]")
    edit(crypt, title="Vault [old]")
    assert Page.objects.get(id=town.id).source == "[[Vault old]] and [[Vault old|below]]"


def test_the_searched_text_names_a_linked_page_only_while_all_its_readers_may_open_that(table, make, edit):
    town = make("Town", "See [[Crypt]]")
    texts = Page.objects.filter(id=town.id).values_list("text", flat=True)
    crypt = make("Crypt")
    assert texts.get() == "See Crypt"
    services.remove(crypt, table.gm)
    assert texts.get() == "See"
    services.restore(crypt, table.gm)
    assert texts.get() == "See Crypt"
    edit(crypt, readers="gms")
    assert texts.get() == "See"


def test_two_gms_at_once_lose_nothing(table, make, edit, client_of):
    page = make("Town", "One\n\nTwo\n\nThree")
    edit(page, source="First\n\nTwo\n\nThree", title="City")
    assert edit(page, source="One\n\nTwo\n\nThird").status_code == 302
    assert Page.objects.values_list("title", "source").get() == ("City", "First\n\nTwo\n\nThird")
    clash = edit(page, source="Mine\n\nTwo\n\nThree")
    assert (clash.status_code, clash.context["seen"]) == (409, 3)
    both = "<<< Yours\nMine\n<<< The other GM’s\nFirst\n<<< End\n\nTwo\n\nThird"
    assert clash.context["form"]["source"].value() == both
    earlier = client_of(table.gm).get(f"{page.get_absolute_url()}edit/?edition=1")
    assert (earlier.context["form"]["source"].value(), earlier.context["seen"]) == (page.source, 3)


@pytest.mark.parametrize("edits", [("readers", "source"), ("source", "readers")])
def test_a_secret_is_not_joined_to_a_page_that_another_gm_has_opened_to_all(make, edit, edits):
    page, typed = make("Plot", "Open", "gms"), {"readers": "everyone", "source": "Open\nSecret"}
    assert [edit(page, **{name: typed[name]}).status_code for name in edits] == [302, 409]
    assert not Page.objects.filter(audience="everyone", source__contains="Secret").exists()


@pytest.mark.parametrize(
    ("mine", "theirs", "joined"),
    [
        ("a x c", "a b y", "a x y"),
        ("a x c", "a x c d", "a x c d"),
        ("x a b c", "a c", "x a c"),
        ("a b c x", "a b c y", "a b c <<< Yours x <<< The other GM’s y <<< End"),
        ("a", "a b y", "a <<< Yours <<< The other GM’s b y <<< End"),
    ],
)
def test_edits_are_joined_by_line(mine, theirs, joined):
    text, clashed = merged(*(each.replace(" ", "\n") for each in ("a b c", mine, theirs)))
    assert (text.replace("\n", " "), clashed) == (joined, "<<<" in joined)


def test_markdown_has_tables_and_links_and_fetches_nothing():
    source = "| a |\n|--:|\n| https://example.org/a. |\n\n![x](https://example.org/x.png) <img> [y](javascript:z)"
    html = rendered(source, top=3).html
    assert '<td class="right"><a href="https://example.org/a"' in html
    assert not any(mark in html for mark in ("<img", "style=", 'href="javascript'))
