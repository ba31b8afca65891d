"""Each kind of import as the request that makes it, with enough in it to need many writes and new pages."""

import base64
import json
import random

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from tests.characters.sheet.making import picture
from tests.exchange.campaign_files.files import exported
from tests.exchange.spreadsheets.saving import as_csv, planned
from tests.rules.builders import JOAN, advance, award, file, pick

ESSAY = "It was a long winter. " * 200


def noise(side):
    return Image.frombytes("RGB", (side, side), random.Random(side).randbytes(3 * side * side))


def character_file(table):
    portrait = "data:image/png;base64," + base64.b64encode(picture(noise(150)).read()).decode()
    document = file(*JOAN, name="Mira", portrait=portrait, history=[award(9), advance(pick("zoology", 3))])
    return "/import/", {"campaign": "alone", "history": "kept", "file": json.dumps(document).encode()}


def campaign_file(table):
    return "/import-campaign/", {"name": "Second run", "file": exported(table.campaign)}


def _sheet(table, kind, *rows):
    upload, plan = planned(table, kind, as_csv(rows))
    assert plan.writes and not plan.errors
    return upload.get_absolute_url(), {"seen": plan.digest}


def sheet_of_awards(table):
    return _sheet(table, "awards", ["Character", "XP", "Note"], *(["Joan", n, ESSAY] for n in range(1, 5)))


def sheet_of_characters(table):
    rows = ([name, 2, 2, 3, 2, ESSAY] for name in ("Ada", "Bram"))
    return _sheet(table, "characters", ["Name", "STR", "DEX", "IQ", "WILL", "Biography"], *rows)


def sheet_of_entries(table):
    rows = ([f"Trade {n}", "Skill", "Easy", ESSAY[:1900]] for n in range(8))
    return _sheet(table, "entries", ["Name", "Kind", "Cost", "Summary"], *rows)


IMPORTS = (character_file, campaign_file, sheet_of_awards, sheet_of_characters, sheet_of_entries)


def form_of(fields):
    """The same operation each time, as when a page is sent again."""
    uploads = {"file": SimpleUploadedFile("upload", fields["file"])} if "file" in fields else {}
    return {"op": "one", **fields, **uploads}
