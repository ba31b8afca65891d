"""Forms over several pages lose nothing between them. A page holds two names here."""

import pytest
from lxml import html

from characters.models import Character
from play.episodes.models import Episode
from tests.characters.roster.pages import at
from tests.characters.rule_changes.changing import propose
from tests.play.checkout.desk import awards, crowd, played
from tests.play.planting import switch_on
from tests.rules.builders import pick


@pytest.fixture
def cast(table, monkeypatch):
    for module in ("roster.picker", "rule_changes.views", "cast.views.assignment"):
        monkeypatch.setattr(f"characters.{module}.PAGE", 2)
    for module in ("roster.picker", "roster.listing", "rule_changes.views"):
        monkeypatch.setattr(f"characters.{module}.GLANCE", 2)
    joan = table.approved(pick("first-aid", 2))
    return [*crowd(played(table.campaign), joan, 4), joan]


@pytest.fixture
def open_form(table, client_of):
    return lambda path, field: Form(client_of(table.gm), path, field)


class Form:
    """The form that has a field of this name, sent as a browser would."""

    def __init__(self, client, path, field):
        self.client, self.field = client, field
        self.read(client.get(path))

    def read(self, response):
        self.text, self.status = response.text, response.status_code
        page = html.fromstring(self.text, base_url=response.wsgi_request.get_full_path())
        self.form = next(iter(page.xpath(f"//form[.//*[@name='{self.field}']]")), None)

    def send(self, **changes):
        fields = {}
        for name, value in self.form.form_values():
            fields.setdefault(name, []).append(value)
        self.read(self.client.post(self.form.action or self.form.base_url, fields | changes, follow=True))
        return self


def test_ticks_and_typing_are_kept_through_pages_and_a_search(table, cast, open_form):
    form = open_form(at(table, "award/"), "points").send(points="7", character=cast[1].id, character_go="2")
    assert (form.status, cast[1].name in form.text, "errorlist" in form.text) == (200, False, False)
    # Enter in the search box, which must not award.
    form.send(character=cast[2].id, character_find="joan")
    assert awards(cast[1]) == []
    form.send(character_go="all").send()
    assert [awards(each) for each in cast] == [[], [7], [7], [], [7]]


def test_all_is_every_page(table, cast, open_form):
    open_form(at(table, "award/"), "points").send(character_go="all").send(points="3")
    assert [awards(each) for each in cast] == [[3]] * 5


def test_a_long_menu_is_searched_without_losing_the_form(table, cast, open_form):
    switch_on(table.campaign, "episodes")
    episode = Episode.objects.create(
        campaign=table.campaign, name="Next", starts="2100-01-09T12:00Z", advances_close="2100-01-01T12:00Z"
    )
    form = open_form(f"/episodes/{episode.id}/cut-offs/", "until")
    assert cast[-1].id not in form.form.inputs["character"].value_options
    form.send(until="2100-01-05T12:00", character_find="joan", character_go="find").send()
    assert list(episode.extensions.values_list("character", "until__day")) == [(cast[-1].id, 5)]


def test_casting_is_saved_as_its_page_turns(table, cast, open_form):
    form = open_form(at(table, "casting/"), "q").send(**{f"player-{cast[0].id}": "Sam", "page": "3"})
    assert Character.objects.get(id=cast[0].id).player_name == "Sam"
    assert f"player-{cast[-1].id}" in form.text


def test_a_rule_change_takes_the_choices_of_every_page(table, cast, open_form):
    propose(table, {"first-aid": {"cost": "hard"}})
    form = open_form(at(table, "settings/preview/"), "kept").send(all="reprice")
    form.send(**{f"choice-{cast[0].id}": "keep", "page": "3"})
    assert "1 to keep, 3 to reprice" in form.text
    form.send()
    assert [each.ledger.filter(kind="reprice").count() for each in cast] == [0, 1, 1, 1, 1]
