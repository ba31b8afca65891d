import pytest
from playwright.sync_api import expect

from tests.support.factories import PASSWORD, UserFactory


@pytest.mark.parametrize("js", [True, False])
@pytest.mark.long
def test_a_visitor_signs_up_lands_where_they_were_going_and_signs_in_again(open_page, js):
    page = open_page(js=js, phone=True)
    page.goto("/account/")
    page.get_by_role("link", name="Create an account").click()
    page.get_by_label("Username").fill("Paula")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_label("Display name")).to_have_value("Paula")

    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("button", name="Sign out")).to_have_count(0)
    page.goto("/account/")
    page.get_by_label("Username").fill("PAULA")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name="Your account")).to_be_visible()


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.long
def test_the_account_pages_are_accessible(open_page, assert_accessible, dark):
    visitor, member = open_page(phone=True, dark=dark), open_page(UserFactory(), phone=True, dark=dark)
    for page, paths in [
        (visitor, ["/accounts/login/", "/accounts/signup/", "/accounts/password/reset/", "/nowhere/"]),
        (member, ["/account/", "/accounts/password/change/"]),
    ]:
        for path in paths:
            page.goto(path)
            assert_accessible(page)
