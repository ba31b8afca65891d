import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import IntegrityError
from django.template import Context, Template

from accounts.act_once import act_once, key_of, once
from accounts.models import Operation, User
from tests.support.factories import UserFactory
from web.refusals import Refused, Stale


def add_someone():
    return UserFactory().username


def test_a_repeat_acts_once_and_gets_the_first_result(user):
    assert once(user, "k", add_someone) == once(user, "k", add_someone)
    assert User.objects.count() == 2


@pytest.mark.parametrize("body", [None, b"{}"], ids=["page", "API"])
def test_a_page_and_the_api_act_once_for_each_id(user, rf, body):
    def send(id):
        request = rf.post("/a", headers={"Idempotency-Key": id}) if body else rf.post("/a", {"op": id})
        request.user = user
        return act_once(request, add_someone, body=body)

    first, repeat, *others = map(send, ["1", "1", "2", "", ""])
    assert first == repeat
    assert {first, *others} == set(User.objects.exclude(pk=user.pk).values_list("username", flat=True))
    assert User.objects.count() == 5


def test_a_key_of_the_api_is_refused_with_another_body(user, rf):
    request = rf.post("/a", headers={"Idempotency-Key": "1"})
    request.user = user
    assert act_once(request, UserFactory, body=b"1") == ""
    with pytest.raises(Stale):
        act_once(request, UserFactory, body=b"2")
    assert User.objects.count() == 2


def test_one_users_key_is_nothing_to_another(user):
    assert once(user, "k", lambda: "mine") == "mine"
    assert once(UserFactory(), "k", lambda: "theirs") == "theirs"


def test_a_failed_action_leaves_nothing_and_can_be_tried_again(user):
    def fail():
        add_someone()
        raise Refused("No.")

    with pytest.raises(Refused):
        once(user, "k", fail)
    assert (User.objects.count(), Operation.objects.count()) == (1, 0)
    assert once(user, "k", lambda: "done") == "done"


def test_an_actions_own_integrity_error_is_not_taken_for_a_repeat(user):
    with pytest.raises(IntegrityError):
        once(user, "k", lambda: UserFactory(username=user.username).username)


def test_simultaneous_requests_act_once(at_once):
    user = UserFactory()
    results = at_once(*[lambda: once(user, "k", add_someone)] * 6)
    assert results == [User.objects.exclude(pk=user.pk).get().username] * 6


def test_the_key_ignores_the_csrf_token_and_the_order_of_fields(rf):
    first = rf.post("/a", {"op": "1", "points": "7", "csrfmiddlewaretoken": "x"})
    second = rf.post("/a", {"csrfmiddlewaretoken": "y", "points": "7", "op": "1"})
    assert key_of(first) == key_of(second)


@pytest.mark.parametrize(
    ("path", "change"),
    [("/b", {}), ("/a", {"op": "2"}), ("/a", {"to": ["3", "2"]}), ("/a", {"file": SimpleUploadedFile("a.png", b"x")})],
)
def test_any_other_difference_is_a_new_operation(rf, path, change):
    fields = {"op": "1", "to": ["1", "2"]}
    assert key_of(rf.post("/a", fields)) != key_of(rf.post(path, fields | change))


def test_requests_without_an_operation_id_are_all_distinct(rf):
    assert key_of(rf.post("/a", {"points": "7"})) != key_of(rf.post("/a", {"points": "7"}))


def test_each_form_gets_the_csrf_token_and_an_id_of_its_own():
    html = Template("{% load operations %}{% operation %}{% operation %}").render(Context({"csrf_token": "t"}))
    assert html.count('name="csrfmiddlewaretoken" value="t"') == 2
    assert len(set(re.findall(r'name="op" value="([^"]+)"', html))) == 2
