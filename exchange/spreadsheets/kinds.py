"""Everything that a GM can import from a spreadsheet."""

from typing import Any

from exchange.spreadsheets.awards import Awards
from exchange.spreadsheets.cast.importer import Characters
from exchange.spreadsheets.entries import Entries
from exchange.spreadsheets.plans import Importer

IMPORTERS: list[Importer[Any]] = [
    Characters(),
    Awards(),
    Entries(),
]
KINDS = {importer.slug: importer for importer in IMPORTERS}
