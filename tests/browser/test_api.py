import pytest
from playwright.sync_api import expect

from accounts import tokens

pytestmark = pytest.mark.long


def test_a_token_is_made_and_revoked_and_the_docs_read_on_a_phone(open_page, assert_accessible, user):
    page = open_page(user, phone=True)
    page.goto("/account/")
    page.get_by_label("What is the new token for?").fill("Our bot")
    page.get_by_role("button", name="Make a token").click()
    secret = page.get_by_label("Our bot").input_value()
    assert tokens.bearer_of(secret) == user
    assert_accessible(page)
    page.get_by_role("link", name="Done").click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Revoke Our bot").click()
    expect(page.get_by_text("That token no longer works.")).to_be_visible()
    assert tokens.bearer_of(secret) is None
    page.get_by_role("link", name="Read about the API").click()
    page.get_by_text("Submit an advance").click()
    assert_accessible(page)
