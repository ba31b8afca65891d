"""The planted campaign has a row in every table, so that no new route or table escapes archiving or deletion."""

from urllib.parse import urlencode

import pytest
from django.apps import apps
from django.utils import timezone

from accounts.models import Mail, Notification, Operation
from campaigns import read_only
from exchange.campaign_files.importer import cleanup
from exchange.campaign_files.importer.rows import RANDOM_ID
from exchange.campaign_files.models import CampaignImport
from exchange.campaign_files.tables import belonging_to, carried
from exchange.character_files.exporter import as_bytes, export
from exchange.ending import archive, deletion
from rules.pinning import text_of
from tests.safety.markers import AUDIENCES, fields_in
from tests.safety.routes import FORM, Walker, address, routes, segment_of
from tests.safety.world import World

# The first segments of the routes that name no row of a campaign, or that are links which the walker does not hold.
ELSEWHERE = {"account", "accounts", "site", "catalogue", "schemas", "looks", "s", "claim", "join", "check"}


@pytest.mark.long
@pytest.mark.django_db
def test_an_archived_campaign_refuses_every_change_and_a_deleted_one_leaves_only_copies():
    world = World("rtlb")
    table, campaign = world.people.table, world.people.campaign
    archive.archive(campaign, table.gm)
    walker, refused = Walker(table.gm), 0
    for route, name, parameters in routes():
        if not parameters or segment_of(route) in ELSEWHERE or name in read_only.STILL_OPEN | read_only.COPIES_FROM:
            continue
        answer = walker.client.post(address(route, name, parameters, world.known), urlencode({"op": name}), FORM)
        assert answer.status_code in (403, 404, 405), f"{name} does not refuse"
        refused += "is archived" in answer.text
    assert refused > 100

    held = [each._base_manager.filter(belonging_to(campaign, each)).values_list("pk", flat=True) for each in carried()]
    ids = {id for rows in held for id in rows if RANDOM_ID.fullmatch(str(id))}
    theirs = campaign.characters.filter(owner=table.owner).count()
    alone = set(table.owner.characters.exclude(campaign=campaign).values_list("id", flat=True))
    deletion.delete(campaign, table.gm)
    while cleanup.step(timezone.now()):
        pass

    # A job's row and what a form did are pruned in time, and a mail that is on its way is sent.
    for model in set(apps.get_models(include_auto_created=True)) - {CampaignImport, Operation, Mail}:
        stored = str(list(model._base_manager.order_by().values_list()))
        assert ids.isdisjoint(RANDOM_ID.findall(stored)), f"{model._meta.label} still names a row of it"
    assert Notification.objects.filter(url="/").exists()
    copies = table.owner.characters.exclude(id__in=alone)
    assert len(copies) == theirs
    for copy in copies:
        rules = filter(None, (copy.rules_id, copy.draft_rules_id, copy.own_rules_id, copy.campaign.gm_rules_id))
        text = as_bytes(export(copy)).decode() + "".join(map(text_of, set(rules)))
        assert {field for field in fields_in(text) if not AUDIENCES[field] & {"owner", "member"}} == set()
