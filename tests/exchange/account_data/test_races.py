"""Changes that point at an account while it is being deleted."""

import time
from threading import Event

import pytest
from django.db import connection, transaction

from accounts.models import Mail, Notification, Token, User
from characters.factions import services
from characters.notes import services as notes
from exchange.account_data.deletion import delete_account


def overlapping(at_once, first, second):
    """`second` starts when `first` has done all but commit, and has a moment to run into its locks."""
    done = Event()

    def hold():
        with transaction.atomic():
            first()
            done.set()
            time.sleep(0.3 if connection.vendor == "postgresql" else 0)

    return at_once(hold, lambda: done.wait(30) and second())


@pytest.mark.parametrize("deletion_first", [True, False])
def test_a_faction_is_notified_while_one_of_its_players_leaves(at_once, table, settings, deletion_first):
    settings.EMAIL_HOST = "mail.invalid"
    User.objects.update(email="club@example.org")
    lodge = services.create(table.campaign, "The Lodge", secret=False)
    services.enrol(lodge, [table.draft().id, table.draft(name="Kit", owner=table.fellow).id])
    acts = [lambda: notes.write_for_faction(lodge, table.gm, "Meet at nine"), lambda: delete_account(table.owner)]
    results = overlapping(at_once, *(acts[::-1] if deletion_first else acts))
    assert not [each for each in results if isinstance(each, Exception)]
    assert not User.objects.filter(pk=table.owner.pk).exists()
    assert [each.user for each in Notification.objects.filter(text__contains="new note")] == [table.fellow]
    assert [each.user for each in Mail.objects.filter(subject__contains="new note")] == [table.fellow]


def test_any_other_change_that_comes_too_late_is_refused(at_once, user, client_of, monkeypatch):
    client, asked, gone = client_of(user), Event(), Event()
    # The request has found its user by the time that it makes the operation's key.
    monkeypatch.setattr("accounts.act_once.key_of", lambda request, api: asked.set() or (gone.wait(30) and "key"))

    def leave():
        asked.wait(30)
        delete_account(user)
        gone.set()

    _, answer = at_once(leave, lambda: client.post("/account/tokens/", {"name": "Bot"}))
    assert (answer.status_code, "has just been deleted" in answer.text, Token.objects.count()) == (409, True, 0)


def test_a_row_that_is_committed_during_the_deletion_goes_with_the_account(at_once, user):
    def point_at_it():
        Token.objects.create(user=user, name="Bot", digest="x")
        connection.check_constraints()  # As the commit does, which locks the account.

    assert overlapping(at_once, point_at_it, lambda: delete_account(user)) == [None, None]
    assert not (User.objects.exists() or Token.objects.exists())
