"""Who can come to hold the site, and what is left behind by those who stop."""

import pytest
from django.contrib.auth.models import Group

from accounts import administration
from accounts.models import User
from builder.cli.commands.admin import change
from campaigns.models import Membership, Role
from exchange.account_data.deletion import delete_account, prospect_of
from tests.builder.administration.test_pages import works
from tests.support.factories import PASSWORD, UserFactory


def test_no_page_makes_a_demo_account_an_administrator(user, client_of):
    user.groups.add(Group.objects.create(name=administration.DEMO_GROUP))
    link, demo = administration.new_setup_link(), client_of(user)
    assert "a demo account" in demo.get(link).text and "A demo account cannot" in demo.post(link).text
    assert demo.post("/accounts/logout/", {"next": link}).url == link
    desk = client_of(ada := UserFactory())
    assert desk.post(link).url == "/site/"
    assert "A demo account" in desk.post(f"/site/accounts/{user.pk}/", {"do": "appoint", "password": PASSWORD}).text
    assert list(administration.administrators()) == [ada]
    assert "Change its password" in change(user.username, remove=False)


@pytest.mark.parametrize("end", [lambda bo, _: administration.dismiss(bo), administration.deactivate, None])
def test_reset_links_end_with_the_administrator_who_made_them(user, end):
    ada, bo = UserFactory.create_batch(2, is_superuser=True)
    his, hers = administration.issue_reset_link(ada, bo), administration.issue_reset_link(user, ada)
    end(bo, ada) if end else delete_account(bo)
    assert (works(his), works(hers)) == (False, True)


def test_the_only_administrator_is_told_before_being_asked_for_a_password(user, client_of):
    desk = client_of(UserFactory(is_superuser=True))
    page = desk.get("/accounts/delete/").text
    assert "hand over the site" in page and 'name="password"' not in page
    administration.appoint(user)
    page = desk.get("/accounts/delete/").text
    assert 'name="password"' in page and "backups from before now still hold your account" in page


def test_a_campaign_is_not_left_to_a_deactivated_gm(table):
    Membership.objects.filter(user=table.fellow).update(role=Role.GM)
    assert prospect_of(table.gm).left == [table.campaign]
    User.objects.filter(pk=table.fellow.pk).update(is_active=False)
    assert prospect_of(table.gm).needing_a_gm == [table.campaign]
