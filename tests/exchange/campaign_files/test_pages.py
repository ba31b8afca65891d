from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.models import Campaign
from tests.exchange.campaign_files.files import exported, tables_in
from tests.support.factories import MembershipFactory
from tests.support.table import Table

pytestmark = pytest.mark.postgresql


def send(client, raw, **fields):
    return client.post("/import-campaign/", {"op": "one", "file": SimpleUploadedFile("a.pointwright", raw), **fields})


def test_only_its_gm_exports_a_campaign(table, client_of):
    path, staff = (
        f"/campaigns/{table.campaign.id}/data/whole/",
        MembershipFactory(campaign=table.campaign, role="staff"),
    )
    others = (table.owner, table.fellow, staff.user, table.other_gm, None)
    assert [client_of(user).get(path).status_code for user in others] == [403, 403, 403, 404, 302]
    response = client_of(table.gm).get(path)
    assert response["Content-Disposition"].endswith('.pointwright"')
    assert tables_in(response.getvalue())["campaigns.campaign"][0]["name"] == table.campaign.name


def test_importing_is_offered_on_the_files_tab_and_where_a_campaign_is_started(table, client_of):
    for path in (f"/campaigns/{table.campaign.id}/data/", "/campaigns/new/"):
        assert 'href="/import-campaign/"' in client_of(table.gm).get(path).text


def test_an_import_ends_at_the_claim_links(table, user, client_of):
    table.approved()
    client = client_of(user)
    response = send(client, exported(table.campaign), name="Second run")
    assert Campaign.objects.get(name="Second run").characters.get().claim_token in client.get(response.url).text


def test_a_double_click_makes_one_campaign(at_once, client_of):
    table = Table.set()
    raw = exported(table.campaign)
    first, second = at_once(*(partial(send, client_of(table.owner), raw) for _ in range(2)))
    assert first.url == second.url
    assert Campaign.objects.filter(memberships__user=table.owner, memberships__role="gm").count() == 1


def test_a_refusal_says_why_and_keeps_the_name(user, client_of):
    response = send(client_of(user), b"name,level", name="Second run")
    assert response.status_code == 422
    assert "not a campaign file" in response.text
    assert 'value="Second run"' in response.text


def test_a_visitor_is_sent_to_sign_in(client_of):
    assert "login" in send(client_of(None), b"x").url
