import pytest

from accounts.models import Notification
from characters.cast import retirement
from characters.models import Character
from play.blackmail import records, services
from play.blackmail.models import Draw
from play.blackmail.pool import pool_of, rules_for
from play.demo import blackmail
from tests.play.blackmail.conftest import approved, scheduled
from tests.rules.builders import file, pick
from tests.support.table import Table, fresh
from web.refusals import Refused, Stale


def release(episode):
    return services.release(episode, services.version_of(Draw.objects.filter(episode=episode)))


def test_a_holder_draws_one_secret_a_level_and_may_draw_the_same_one_twice(episode, joan, malone):
    drawn = [(draw.holder, draw.victim, draw.secret, draw.level) for draw in services.draw(episode)]
    assert drawn == [(joan, malone, "Took a bribe", 3)] * 2


def test_nobody_draws_a_secret_of_their_own_or_of_their_players_other_character(table, episode, joan):
    approved(table, "Jane", table.owner, pick("dark-secret", 2, "Forged a will"))
    with pytest.raises(Refused, match="nothing to draw"):
        services.draw(episode)


def test_drafts_and_the_retired_are_not_in_the_pool(table, episode, joan, malone):
    table.draft(*file(pick("dark-secret", 1, "Unapproved"))["picks"], owner=table.fellow)
    retirement.retire(fresh(malone), table.fellow)
    with pytest.raises(Refused, match="nothing to draw"):
        services.draw(episode)


def test_an_npcs_secret_is_drawn_only_when_the_gm_asks(table, episode, joan):
    count = table.draft(*file(pick("dark-secret", 6, "Is a vampire"))["picks"])
    Character.objects.filter(id=count.id).update(owner=None, draft={**count.draft, "exempt": True})
    with pytest.raises(Refused, match="nothing to draw"):
        services.draw(episode)
    assert {draw.secret for draw in services.draw(episode, npcs=True)} == {"Is a vampire"}


def test_drawing_again_serves_only_newcomers_and_leaves_a_veto_standing(table, episode, joan, malone):
    services.veto(episode, services.draw(episode)[0].id)
    with pytest.raises(Refused, match="No character has a secret left to draw"):
        services.draw(episode)
    mike = approved(table, "Mike", table.fellow, pick("blackmail-material", 1))
    assert [(draw.holder, draw.secret) for draw in services.draw(episode)] == [(mike, "Cheats at whist")]
    assert release(episode) == 2


def test_a_redraw_gives_another_secret_or_changes_nothing(table, episode, joan, malone):
    first = services.draw(episode)[0]
    with pytest.raises(Refused, match="no other secret"):
        services.redraw(episode, first.id)
    assert Draw.objects.get(id=first.id).pending
    approved(table, "Mike", table.fellow, pick("dark-secret", 2, "Deserted"))
    assert services.redraw(episode, first.id).secret == "Deserted"
    with pytest.raises(Stale, match="replaced"):
        services.redraw(episode, first.id)


def test_a_draw_that_the_gm_has_not_read_is_not_released(table, episode, joan, malone):
    drawn = services.draw(episode)
    approved(table, "Mike", table.fellow, pick("dark-secret", 2, "Deserted"))
    services.redraw(episode, drawn[0].id)
    with pytest.raises(Stale):
        services.release(episode, services.version_of(drawn))
    assert not records.released()


def test_a_release_tells_the_holder_once_names_no_secret_and_is_final(table, episode, joan, malone):
    first = services.draw(episode)[0]
    Notification.objects.all().delete()
    release(episode)
    told = Notification.objects.values_list("user", "text")
    assert list(told) == [(table.owner.pk, "There is news for Joan before The Masquerade.")]
    with pytest.raises(Stale, match="already knows"):
        services.veto(episode, first.id)


def test_a_secret_is_not_released_to_its_own_player_after_a_recasting(table, episode, joan, malone):
    services.draw(episode)
    Character.objects.filter(id=malone.id).update(owner=table.owner)
    with pytest.raises(Refused, match="same player"):
        release(episode)


def test_nothing_is_drawn_for_a_cancelled_episode(episode, joan, malone):
    episode.cancelled = True
    episode.save()
    with pytest.raises(Refused, match="cancelled"):
        services.draw(episode)


def test_the_record_runs_across_episodes_and_repeats_are_marked(table, episode, joan, malone):
    later = scheduled(table, "The Wake", 30)
    for each in (episode, later):
        services.draw(each)
        release(each)
    [known] = records.by_secret(records.released())
    assert {holder: list(episodes) for holder, episodes in known.learnt.items()} == {joan: [episode, later]}
    pool = pool_of(table.campaign, rules_for(table.campaign))
    assert [len(records.hands(each, pool)[0].repeats) for each in (episode, later)] == [1, 2]


def test_two_gms_drawing_at_once_draw_once(at_once):
    table = Table.set()
    approved(table, "Joan", table.owner, pick("blackmail-material", 2))
    approved(table, "Malone", table.fellow, pick("dark-secret", 3, "Took a bribe"))
    episode = scheduled(table, "The Masquerade", 7)
    results = at_once(lambda: services.draw(episode), lambda: services.draw(episode))
    assert sorted(type(result).__name__ for result in results) == ["Refused", "list"]
    assert Draw.objects.count() == 2


def test_the_demo_has_released_draws_behind_it_and_one_waiting(table, episode, malone):
    scheduled(table, "Prologue", -20)
    blackmail.stock(table.campaign, table.gm, table.owner)
    assert [draw.pending for draw in Draw.objects.order_by("episode__starts")] == [False, True]
