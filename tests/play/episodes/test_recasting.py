"""A GM is asked before a change of player ends a sign-up, or shows sensitive answers to an account."""

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from characters.cast import assignment, retirement
from play.episodes import attendance
from play.episodes.models import SignUpAnswer
from play.episodes.sign_ups import attendees, questions
from play.episodes.sign_ups.questions import Wording
from tests.support.table import fresh


@pytest.fixture
def abbot(table, schedule):
    """Sam Okafor has no account. A GM has given them the only place, and typed in their answer."""
    episode, now = schedule(cap=1), timezone.now()
    [abbot] = assignment.write(table.campaign, [("The Abbot", "Sam Okafor")])
    health = questions.add(episode, Wording("Health", sensitive=True), now)
    attendance.answer(episode, abbot, table.gm, True, now)
    attendees.save_answers(episode, abbot, table.gm, {health.id: "Wasps"}, now)
    return abbot


@pytest.fixture
def cast(table, client_of):
    gm, address = client_of(table.gm), reverse("recast", args=[table.campaign.id])

    def send(*rows):
        form = {}
        for character, wanted, who in rows:
            form |= {f"seen-{character.id}": assignment.billing(character), f"player-{character.id}": wanted}
            form |= {f"who-{character.id}": who} if who else {}
        return gm.post(address, form)

    return send


def held_by(character):
    episode = character.campaign.episodes.get()
    return character.sign_ups.count(), len(attendees.answers_of(episode, fresh(character), timezone.now()))


@pytest.mark.parametrize("account", [True, False])
@pytest.mark.parametrize("who", ["same", "another"])
def test_an_unlike_name_changes_nothing_until_the_gm_says_who_it_is(table, abbot, cast, account, who):
    wanted = f"@{table.fellow.username}" if account else "Oak"
    asked = cast((abbot, wanted, ""))
    assert (asked.status_code, fresh(abbot).player_name, held_by(abbot)) == (422, "Sam Okafor", (1, 1))
    assert all(words in asked.text for words in ("The Fair", 'value="same"', 'value="another"', f'value="{wanted}"'))
    assert cast((abbot, wanted, who)).status_code == 302
    assert (assignment.billing(fresh(abbot)), held_by(abbot)) == (wanted, (1, 1) if who == "same" else (0, 0))


def test_a_like_name_alone_opens_no_sensitive_answer(table, abbot, cast):
    User.objects.filter(id=table.fellow.id).update(display_name="Sam")
    row = (abbot, f"@{table.fellow.username}", "")
    assert cast(row).status_code == 422
    SignUpAnswer.objects.update(sensitive=False)
    assert (cast(row).status_code, held_by(abbot)) == (302, (1, 1))


def test_a_members_sign_up_ends_only_once_confirmed_and_other_rows_keep_their_answer(table, abbot, cast):
    joan = table.draft()
    attendance.answer(table.campaign.episodes.get(), joan, table.owner, True, timezone.now())
    asked = cast((abbot, "Oak", "same"), (joan, "Kim", "same"))
    assert (asked.status_code, fresh(joan).owner) == (422, table.owner)
    assert (asked.text.count('value="same"'), 'value="same" checked' in asked.text) == (1, True)
    cast((abbot, "Oak", "same"), (joan, "Kim", "another"))
    assert (fresh(joan).player_name, joan.sign_ups.count(), held_by(abbot)) == ("Kim", 0, (1, 1))


def test_a_player_who_claims_their_second_character_keeps_what_they_gave_with_a_retired_first(table, abbot):
    episode = table.campaign.episodes.get()
    attendees.set_paid(episode, abbot, True)
    retirement.retire(abbot, table.gm)
    [novice] = assignment.write(table.campaign, [("The Novice", "Sam Okafor")])
    attendance.answer(episode, novice, table.gm, True, timezone.now())
    assignment.claim(novice, novice.claim_token, table.fellow)
    assert (held_by(novice), attendance.answers([episode], [novice])[0].paid) == ((1, 1), True)
