"""Everything that a GM can import from a spreadsheet."""

from typing import Any

from exchange.spreadsheets.awards import Awards
from exchange.spreadsheets.cast.importer import Characters
from exchange.spreadsheets.entries import Entries
from exchange.spreadsheets.plans import Importer
from exchange.spreadsheets.writers.awards import AwardWriter
from exchange.spreadsheets.writers.base import Writer
from exchange.spreadsheets.writers.cast import CastWriter
from exchange.spreadsheets.writers.entries import EntryWriter

IMPORTERS: dict[Importer[Any], type[Writer[Any]]] = {
    Characters(): CastWriter,
    Awards(): AwardWriter,
    Entries(): EntryWriter,
}
KINDS = {importer.slug: importer for importer in IMPORTERS}
WRITERS = {importer.slug: writer for importer, writer in IMPORTERS.items()}
