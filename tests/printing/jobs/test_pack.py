import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from characters.cast import assignment
from characters.conversation import services as conversation
from characters.factions import services
from characters.ledger import steps
from characters.models import Character
from characters.notes import services as notes
from play.blackmail.models import Draw
from play.downtime.models import Action
from play.episodes.models import Episode
from printing.jobs.kinds import KINDS, PACK
from printing.pdf.sheets import LAYOUTS
from tests.play.planting import switch_on
from tests.printing.jobs.jobs import SITE, pdf_of, printed
from tests.printing.reading import page_size, pages, text


def episode_in(table, days, name="The Fair"):
    switch_on(table.campaign)
    return Episode.objects.create(campaign=table.campaign, name=name, starts=timezone.now() + timedelta(days=days))


def pages_of(job, name):
    return " ".join(page for page in pages(pdf_of(job))[1:] if name in page)


def test_each_player_gets_what_is_theirs_and_nothing_else(table):
    episode, joan, mike = episode_in(table, 3), table.approved(), table.draft(name="Mike", owner=table.fellow)
    action = {"episode": episode, "category": "personal", "slot": 1}
    Action.objects.create(character=joan, text="Sail north", answer="REDRAFTED", result="Ice ahead", **action)
    Action.objects.create(character=mike, text="Dig", answer="UNRELEASED", **action)
    draw = {"episode": episode, "slot": 1, "line": "x", "level": 1, "victim_name": "Someone"}
    Draw.objects.create(holder=joan, victim=mike, secret="Steals spoons", released_at=timezone.now(), **draw)
    Draw.objects.create(holder=mike, victim=joan, secret="UNRELEASED", **draw)
    conversation.send(joan, table.gm, "Trust *nobody* #here", table.owner.pk, in_pack=True)
    joan.messages.create(player=table.owner, from_gms=True, in_pack=True, plain=True, text="Owes 2*3*4")
    notes.write_for_gms(joan, table.gm, "UNRELEASED")
    joan.messages.create(player=table.fellow, from_gms=True, in_pack=True, text="UNRELEASED to a past player")
    conversation.send(joan, table.gm, "UNRELEASED small talk", table.owner.pk)
    guild = services.create(table.campaign, "The Guild", secret=True)
    services.enrol(guild, [joan.id])
    notes.write_for_faction(guild, table.gm, "Meet at dusk")

    job = printed(table.campaign, episode=episode)
    desk = pages(pdf_of(job))[0]
    assert all(word in desk for word in ("The Fair", "Joan", "Mike", "No answer", "Draft, not approved"))
    for words in ("Sail north", "Ice ahead", "Steals spoons", "Trust nobody #here", "The Guild", "Meet at dusk"):
        assert words in pages_of(job, "Joan")
        assert words not in desk + pages_of(job, "Mike")
    assert "Owes 2*3*4" in pages_of(job, "Joan")
    assert "UNRELEASED" not in text(pdf_of(job)) and "REDRAFTED" not in text(pdf_of(job))


def test_notes_from_before_the_last_episode_are_left_out(table):
    joan, _last, episode = table.draft(), episode_in(table, -30), episode_in(table, 3)
    old = conversation.send(joan, table.gm, "Stale news", table.owner.pk, in_pack=True)
    joan.messages.filter(id=old.id).update(created=timezone.now() - timedelta(days=31))
    assert "Stale news" not in text(pdf_of(printed(table.campaign, episode=episode)))
    assert "Stale news" in text(pdf_of(printed(table.campaign)))


def test_a_player_with_no_account_gets_a_claim_code_that_works(table, client):
    rose, spare = assignment.write(table.campaign, [("Rose", "Ann"), ("Spare", "")])
    job = printed(table.campaign)
    rose.refresh_from_db()
    assert job.cast == [rose.id]
    [address] = re.findall(rf"{SITE}(/claim/(?:[A-Z2-9]{{4}}-?){{3}}/)", pages_of(job, "Rose"))
    assert "Rose" in client.get(address).text
    assert client.get(f"/claim/{rose.claim_token}/").status_code == 200
    assert address in pages_of(printed(table.campaign), "Rose")
    assert printed(table.campaign, selection="uncast", only_changed=True).cast == [spare.id]


def test_those_who_are_coming(table):
    episode, (joan, mike, _silent) = episode_in(table, 3), (table.draft(name=name) for name in ("Joan", "Mike", "Sue"))
    episode.sign_ups.create(character=joan, coming=True).periods.add(episode.periods.create(number=1, name="Dawn"))
    episode.sign_ups.create(character=mike, coming=False)
    job = printed(table.campaign, episode=episode, selection="coming", paper="letter")
    assert job.cast == [joan.id]
    assert "Dawn" in pages(pdf_of(job))[0] and page_size(pdf_of(job)) == (612, 792)


def test_only_what_has_changed(table):
    joan, mike = table.approved(), table.draft(name="Mike", owner=table.fellow)

    def changed(layout=PACK):
        return set(printed(table.campaign, layout, only_changed=True).cast)

    assert changed() == changed("badge") == {joan.id, mike.id}
    assert changed() == set()
    steps.award(joan, table.gm, 3, "Episode 1")
    assert (changed(), changed("badge")) == ({joan.id}, set())
    conversation.send(mike, table.gm, "Hello", table.fellow.pk, in_pack=True)
    assert changed() == {mike.id}


def test_no_two_characters_share_a_leaf_across_chunks(table, monkeypatch):
    monkeypatch.setitem(KINDS, PACK, KINDS[PACK]._replace(chunk=3))
    names = ["Abigail", "Barnaby", "Cordelia", "Dunstan"]
    for name in names:
        table.draft(name=name)
    Character.objects.filter(name="Barnaby").update(biography="A long life.\n\n" * 60)
    read = pages(pdf_of(printed(table.campaign, double_sided=True)))
    leaves = [read[at] + read[at + 1] for at in range(2, len(read), 2)]
    on_each = [[name for name in names if name in leaf] for leaf in leaves]
    assert read[1] == "" and all(len(found) == 1 for found in on_each)
    assert list(dict.fromkeys(found[0] for found in on_each)) == names
    assert pages(pdf_of(printed(table.campaign)))[1:] == [page for page in read[1:] if page]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_one_layout_is_printed_without_notes(table, layout):
    joan, _mike = table.approved(), table.draft(name="Mike", owner=table.fellow)
    conversation.send(joan, table.gm, "Trust nobody", table.owner.pk, in_pack=True)
    read = text(pdf_of(printed(table.campaign, layout, double_sided=True)))
    assert "Joan" in read and "Mike" in read and "Trust nobody" not in read


def test_queries_do_not_grow_within_a_chunk(table):
    episode, counts = episode_in(table, 3), []
    for more in (1, 4):
        for _ in range(more):
            conversation.send(table.draft(), table.gm, "Hello", table.owner.pk, in_pack=True)
        with CaptureQueriesContext(connection) as captured:
            printed(table.campaign, episode=episode)
        counts.append(len(captured))
    assert counts[1] <= counts[0]
