"""The builder's requests, as its script and its plain forms send them."""

import re
import secrets
from html import unescape

from campaigns.models import Campaign
from characters import sheets
from characters.builder.views.workbench import basis_of
from rules.engine import load_rules
from rules.pinning import pin
from tests.support.table import fresh

SCRIPT = {"HX-Request": "true"}


def address(character, rest=""):
    return f"/characters/{character.id}/build/{rest}"


def fields(character, do, **more):
    now = fresh(character)
    return {"do": do, "op": secrets.token_hex(8), "version": now.version, "basis": basis_of(now), **more}


def click(client, character, do, **more):
    return client.post(address(character), fields(character, do, **more), headers=SCRIPT)


def levels(character):
    return {line.label: line.level for line in sheets.draft_sheet(fresh(character)).lines}


def left(character):
    return sheets.draft_sheet(fresh(character)).left


def text_of(markup):
    return " ".join(unescape(re.sub("<[^>]*>", " ", markup)).split())


def row_text(response, trait):
    return text_of(re.search(f'<li id="e-{trait}".*?</li>', response.text, re.DOTALL)[0])


def rows_shown(response):
    return re.findall('<li id="e-([a-z0-9-]+)">', response.text)


def house_rule(table, **rules):
    Campaign.objects.filter(pk=table.campaign.pk).update(rules=pin(load_rules("rtlb", (), {}, rules)))
    table.campaign.refresh_from_db()
