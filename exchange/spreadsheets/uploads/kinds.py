"""Everything that a GM can import from a spreadsheet."""

from typing import Any

from exchange.spreadsheets.awards.importer import Awards
from exchange.spreadsheets.awards.writer import AwardWriter
from exchange.spreadsheets.cast.importer import Characters
from exchange.spreadsheets.cast.writer import CastWriter
from exchange.spreadsheets.entries.importer import Entries
from exchange.spreadsheets.entries.writer import EntryWriter
from exchange.spreadsheets.uploads.plans import Importer
from exchange.spreadsheets.uploads.writer import Writer

IMPORTERS: dict[Importer[Any], type[Writer[Any]]] = {
    Characters(): CastWriter,
    Awards(): AwardWriter,
    Entries(): EntryWriter,
}
KINDS = {importer.slug: importer for importer in IMPORTERS}
WRITERS = {importer.slug: writer for importer, writer in IMPORTERS.items()}
