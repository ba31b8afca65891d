import pytest

from play.encounters.models import Encounter
from tests.safety.routes import HTMX


@pytest.fixture
def addresses(table):
    home, fight = table.approved().get_absolute_url(), Encounter.objects.create(campaign=table.campaign, name="Ambush")
    return {table.owner: [f"{home}live/", f"{home}roll/", f"{home}build/"], table.gm: [fight.get_absolute_url()]}


def test_a_page_and_its_fragment_are_cached_apart(addresses, client_of):
    for user, paths in addresses.items():
        client = client_of(user)
        for path in paths:
            page, fragment = client.get(path), client.get(path, headers=HTMX)
            assert (page.status_code, fragment.status_code) == (200, 200)
            assert ("<html" in page.text, "<html" in fragment.text) == (True, False)
            assert "HX-Request" in page["Vary"]
            assert "HX-Request" in fragment["Vary"]


def test_a_script_is_told_of_a_sign_out_and_a_browser_is_sent_to_sign_in(addresses, client):
    for paths in addresses.values():
        for path in paths:
            assert client.get(path, headers=HTMX).status_code == 401
            assert client.get(path)["Location"].startswith("/accounts/login/")
