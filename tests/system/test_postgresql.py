from accounts.models import User
from tests.support.postgresql import senders, shape


def sql(rows):
    return shape(rows.query.sql_with_params()[0])


def test_statements_that_differ_only_in_their_values_are_one():
    assert sql(User.objects.filter(id__in=[1])[:1]) == sql(User.objects.filter(id__in=[2, 3, 4])[:20])
    assert sql(User.objects.order_by("username")) != sql(User.objects.order_by("-username"))
    assert sql(User.objects.filter(email="")) != sql(User.objects.filter(username=""))


def test_a_test_is_chosen_only_for_a_statement_that_no_earlier_one_sends():
    sent = {"first": ["a", "b"], "nothing new": ["b"], "no database": [], "last": ["a", "c"]}
    assert list(senders(sent)) == ["first", "last"]
