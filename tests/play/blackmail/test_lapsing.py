"""A draw is checked again when it is released."""

import pytest

from characters import sheets
from characters.cast import retirement
from play.blackmail import services
from play.blackmail.models import Draw
from tests.characters.corrections import acts
from tests.play.blackmail.conftest import approved
from tests.rules.builders import pick
from web.refusals import Stale


def rewrite(table, victim):
    table.put(victim, sheets.draft_sheet(victim).build.best("dark-secret").but(subject="Owes money"))
    acts.approve(table, victim)


CHANGES = {
    "removed": lambda table, victim: acts.set_level(table, victim, "dark-secret", 0),
    "rewritten": rewrite,
    "archived": lambda table, victim: retirement.archive(victim, table.gm),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_secret_that_has_gone_since_the_draw_is_not_released(table, episode, joan, malone, client_of, change):
    seen = services.version_of(services.draw(episode))
    CHANGES[change](table, malone)
    with pytest.raises(Stale, match="lapsed"):
        services.release(episode, seen)
    page = client_of(table.gm).get(f"{episode.get_absolute_url()}blackmail/").text
    assert ("Lapsed" in page, 'value="release"' in page) == (True, False)
    assert not Draw.objects.exclude(released_at=None).exists()


def test_the_other_draws_are_released_and_the_lapsed_ones_can_be_redrawn(table, episode, joan, malone):
    spy = approved(table, "Spy", table.fellow, pick("blackmail-material", 1))
    seen = services.version_of(services.draw(episode))
    acts.set_level(table, malone, "dark-secret", 0)
    assert services.release(episode, seen) == 1
    assert [draw.holder for draw in Draw.objects.exclude(released_at=None)] == [spy]
    approved(table, "Dot", table.fellow, pick("dark-secret", 1, "Deserted"))
    assert services.redraw(episode, Draw.objects.get(holder=joan, slot=1).id).secret == "Deserted"


def test_a_holder_who_has_lost_a_level_learns_one_secret_less(table, episode, joan, malone):
    seen = services.version_of(services.draw(episode))
    acts.set_level(table, joan, "blackmail-material", 1)
    assert services.release(episode, seen) == 1
