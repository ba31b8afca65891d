"""Sheets of characters, and their way through the preview."""

import csv
import io
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook

from exchange.spreadsheets.uploads import flow, previews

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return (SAMPLES / f"{name}.csv").read_text(encoding="utf-8")


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def written(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def _received(campaign, content):
    return flow.receive(campaign, "characters", "cast.csv", content.encode() if isinstance(content, str) else content)


def plan_for(campaign, content, **options):
    upload = _received(campaign, content)
    return previews.plan_of(upload, previews.table_of(upload, options), options)


def bring(campaign, content, **options):
    """The campaign's characters afterwards, by name."""
    seen = plan_for(campaign, content, **options).digest
    flow.confirm(_received(campaign, content), campaign.gm, options, seen)
    return {character.name: character for character in campaign.characters.all()}


def send(client, campaign, raw):
    file = SimpleUploadedFile("cast.csv", raw)
    return client.post(f"/campaigns/{campaign.id}/import/characters/", {"file": file}, follow=True)
