"""Everything that a GM can import from a spreadsheet."""

from typing import Any

from exchange.spreadsheets.awards.importer import Awards
from exchange.spreadsheets.cast.importer import Characters
from exchange.spreadsheets.entries.importer import Entries
from exchange.spreadsheets.uploads.plans import Importer

KINDS: dict[str, Importer[Any]] = {importer.slug: importer for importer in (Characters(), Awards(), Entries())}
