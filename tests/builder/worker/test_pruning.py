"""What only grows is cleared out, and nothing that is still wanted."""

import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import transaction
from django.template import Context, Template
from django.utils import timezone

from accounts import tokens
from accounts.models import Notification, Operation
from builder.worker import pruning, tasks
from campaigns.models import Campaign
from characters.models import Character
from exchange.models import Upload
from rules.engine import load_rules
from rules.models import Ruleset
from rules.pinning import pin, pinned, text_of
from tests.characters.roster.pages import at
from tests.support.table import fresh


def prune(days=0):
    while pruning.step(timezone.now() + timedelta(days=days)):
        pass


def with_points(points):
    return load_rules("rtlb", settings={"ability-points": points})


def stored():
    return set(Ruleset.objects.values_list("hash", flat=True))


def test_the_site_does_it_by_itself():
    assert any(task.run is pruning.step and task.stepwise for task in tasks.TASKS)


def test_old_read_notifications_expired_sessions_and_abandoned_uploads_go_in_batches(table):
    now = timezone.now()
    Notification.objects.bulk_create(Notification(user=table.gm, text=f"{n}", read=n > 0) for n in range(503))
    for key, days in (("ended", 10), ("live", 200)):
        Session.objects.create(session_key=key, expire_date=now + timedelta(days=days))
    for name, imported in (("left", None), ("record", now)):
        Upload.objects.create(campaign=table.campaign, kind="awards", name=name, content=b"", imported=imported)
    prune()
    assert (Notification.objects.count(), Session.objects.count(), Upload.objects.count()) == (503, 2, 2)
    assert pruning.step(now + timedelta(days=100))
    assert Notification.objects.count() == 3
    prune(days=100)
    assert [each.text for each in Notification.objects.all()] == ["0"]
    assert (Session.objects.get().pk, Upload.objects.get().name) == ("live", "record")


def test_a_form_that_is_sent_again_after_its_operation_has_gone_does_not_act_twice(table, client_of, monkeypatch):
    joan, start = table.approved(), timezone.now()
    op = re.search('name="op" value="([^"]+)"', Template("{% load operations %}{% operation %}").render(Context()))[1]
    form = {"points": 3, "character": joan.id, "op": op}
    assert client_of(table.gm).post(at(table, "award/"), form).status_code == 302
    for days, kept, status in ((89, 1, 302), (92, 0, 409)):
        monkeypatch.setattr(timezone, "now", lambda days=days: start + timedelta(days=days))
        prune()
        assert Operation.objects.count() == kept
        assert client_of(table.gm).post(at(table, "award/"), form).status_code == status
    assert joan.ledger.filter(kind="award").count() == 1


@pytest.mark.postgresql
def test_a_scripts_key_and_the_demo_are_remembered_for_good(table, client):
    joan = table.approved()
    Operation.objects.create(user=table.gm, key="demo/rtlb")
    headers = {"Authorization": f"Bearer {tokens.issue(table.gm, 'Bot')}", "Idempotency-Key": "ep-4"}
    for _ in range(2):
        path = f"/api/v1/characters/{joan.id}/awards"
        assert client.post(path, {"points": 5, "note": "4"}, "application/json", headers=headers).status_code < 300
        prune(days=1000)
    assert (Operation.objects.count(), joan.ledger.filter(kind="award").count()) == (2, 1)


@pytest.mark.postgresql
def test_a_ruleset_goes_a_week_after_nothing_names_it(table):
    joan = table.approved()
    unused, base, past, worded = (pin(with_points(points)) for points in range(301, 305))
    aside = pin(with_points(305), near=base)
    Campaign.objects.update(wordings={past: worded})
    Character.objects.update(set_aside={"draft": {}, "rules": aside, "reason": ""})
    everything = stored()
    prune(days=100)
    prune(days=106)
    assert stored() == everything
    prune(days=108)
    assert stored() == everything - {unused}
    assert text_of(aside) == with_points(305).json
    Campaign.objects.update(wordings={})
    Character.objects.update(set_aside={})
    for days in (110, 120, 130):
        prune(days)
    assert stored() == {fresh(joan).rules_id}


def test_one_that_is_pinned_or_named_during_its_week_stays(table):
    again, named = pin(with_points(301)), pin(with_points(302))
    prune()
    pin(with_points(301))
    Campaign.objects.update(whole_rules=named)
    prune(days=8)
    assert {again, named} <= stored()


def test_one_that_a_worker_still_holds_is_stored_again_when_it_is_needed(db):
    rules = pinned(pin(with_points(301)))
    prune()
    prune(days=8)
    assert not stored()
    assert text_of(pin(rules)) == rules.json


def test_pinning_and_pruning_at_once_never_lose_a_ruleset(table, at_once):
    def put_in_force(rules):
        with transaction.atomic():
            Campaign.objects.update(whole_rules=pin(rules))

    for rules in map(with_points, range(301, 306)):
        pin(rules)
        prune()
        assert at_once(lambda rules=rules: put_in_force(rules), lambda: prune(days=8)) == [None, None]
        assert text_of(rules.hash) == rules.json
