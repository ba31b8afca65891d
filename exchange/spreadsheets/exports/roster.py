"""Exports the roster for GMs: each character's current sheet, secrets included, in a form that can be imported."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters import sheets
from characters.models import Character, Faction, LedgerStep
from characters.questions.answers import load_ties, readable
from characters.roster import summaries
from characters.sheet.story import whole_story
from exchange.spreadsheets.cast.answers import ANSWER, Questions
from exchange.spreadsheets.cast.cells.notation import Notation
from exchange.spreadsheets.cast.cells.quotes import as_names
from exchange.spreadsheets.cast.cells.vocabulary import Vocabulary
from exchange.spreadsheets.cast.facts import transfers_text, values_text
from exchange.spreadsheets.cast.headings import GIVEN, LEFT, SECRETS, TRAIT, TRAITS, Headings
from exchange.spreadsheets.exports.formats import LONGEST_CELL, Value
from play.goods.holdings import balances
from rules.engine import Sheet, Transfer
from rules.engine.character.free_levels import without
from rules.engine.character.waivers import waiver_name
from rules.engine.collation import fold
from rules.engine.history.creation import CREATIONS
from rules.engine.points.price_terms import tariff_of
from rules.pinning import pinned

Record = dict[str, Value | list[str]]  # By the name of the column. A list is of lines.
# Columns that a roster has only where some character needs them.
OCCASIONAL = ("lent", "transfers", "waivers", "values", "linked_to", "linked_as", GIVEN, "description", "biography")


def table(campaign: Campaign) -> Iterator[list[Value]]:
    cast, rules = Character.objects.filter(campaign=campaign), pinned(campaign.gm_rules_id)
    listed, known = summaries.rows_of(cast), Headings(Vocabulary(rules), Questions(campaign))
    records = list(_records(campaign, listed, Notation(known.words), known.questions))
    pools = summaries.every_pool(campaign, listed)
    titles = {LEFT + id: _("%(pool)s left") % {"pool": name} for id, name in pools.items()} | known.titles()
    titles |= {TRAIT + entry.id: known.of_entry(entry) for entry in rules.everyone}
    titles |= {column: known.of_question(column) for column in known.questions.gms}
    names = [
        *("character", "player", "status", "factions", *(LEFT + id for id in pools)),
        *["money"] * (sheets.KEPT_BY["money"] in campaign.features),
        *(TRAIT + entry.id for entry in rules.everyone),
        *(TRAITS, SECRETS, "linked", "id", *["earned"] * bool(rules.game.awards)),
        *(name for name in OCCASIONAL if any(record.get(name) for record in records)),
        *known.questions.gms,
    ]
    cells = [{name: _cells(record.get(name)) for name in names} for record in records]
    widths = {name: max((len(each[name]) for each in cells), default=1) for name in names}
    yield [titles[name] for name in names for _more in range(widths[name])]
    for each in cells:
        yield [cell for name in names for cell in (*each[name], *[None] * (widths[name] - len(each[name])))]


def _cells(value: Value | list[str]) -> list[Value]:
    """Lines that one cell cannot hold go on in another column."""
    if not isinstance(value, list):
        return [value]
    cells = [""]
    for line in value:
        if 2 * (len(cells[-1]) + len(line) + 2) > LONGEST_CELL:
            cells.append("")
        cells[-1] += f"; {line}" if cells[-1] else line
    return [*cells]


def _records(campaign: Campaign, listed: list[summaries.Row], notation: Notation, asked: Questions) -> Iterator[Record]:
    characters, factions = Character.objects.filter(campaign=campaign).in_bulk(), _factions(campaign)
    money = balances(list(characters)) if sheets.KEPT_BY["money"] in campaign.features else {}
    transfers = _transfers(campaign)
    load_ties(characters.values())
    for row in listed:
        character = characters[row.id]
        character.campaign = campaign
        sheet = sheets.sheet_in_force(character)
        moved = transfers.get(row.id, ()) if character.approved else sheet.step.transfers
        yield _of_sheet(sheet, notation) | {
            "character": row.name,
            "player": row.player,
            "status": row.label,
            "factions": as_names(factions[row.id]),
            "money": Fraction(money[row.id]) if money else None,
            "linked": as_names([part.name for part in sheet.parts.values()]),
            "id": row.id,
            "earned": None if sheet.creation else sheet.state.gained,
            "lent": sheet.state.lent or None,
            "transfers": transfers_text(sheet.rules, moved),
            "waivers": as_names(sorted(rule for rule in sheet.waived if waiver_name(notation.words.rules, rule))),
            "values": values_text(notation.words, sheet.state.overrides, signed=False),
            "description": character.description,
            "biography": whole_story(
                character, (each for each in character.answered if ANSWER + each.id not in asked.gms)
            ),
            **{ANSWER + each.id: each.text for each in readable(character, private=True)},
        }
        yield from (_of_part(part, notation) | {"linked_to": row.name, "id": row.id} for part in sheet.parts.values())


def _of_sheet(sheet: Sheet, notation: Notation) -> Record:
    record: Record = {}
    if not sheet.exempt and not (sheet.kind and sheet.kind.points == "owner"):
        record |= {LEFT + id: sheet.state.purse(id).balance for id in sheet.rules.pools}
    stats, lists = {entry.id for entry in notation.words.rules.everyone}, {TRAITS: list[str](), SECRETS: list[str]()}
    for line in sheet.lines:
        pick, usual = line.pick.but(level=line.level), line.entry.secret or line.entry.hidden
        if line.entry.id in stats and TRAIT + line.entry.id not in record:
            pick = pick.but(secret=None if line.secret == usual else line.secret)
            record[TRAIT + line.entry.id] = notation.level(pick)
        else:
            pick = pick.but(secret=False if usual and not line.secret else None)
            lists[SECRETS if line.secret else TRAITS].append(notation.line(pick, line.entry, line.levelled))
    return record | lists


def _of_part(sheet: Sheet, notation: Notation) -> Record:
    assert sheet.part and sheet.kind
    part, entries = sheet.part, sheet.rules.entries
    given = [(pick, entries[pick.trait]) for pick in part.base if pick.trait in entries]
    return _of_sheet(sheet, notation) | {
        "character": part.name,
        "linked_as": f"{sheet.kind.name}: {part.template}" if part.template else sheet.kind.name,
        GIVEN: [notation.line(pick, entry, tariff_of(sheet.build, entry, pick).levelled) for pick, entry in given],
        "values": values_text(notation.words, part.extras | without(part.lacks), signed=True),
    }


def _factions(campaign: Campaign) -> defaultdict[str, list[str]]:
    names = defaultdict(list)
    pairs = Faction.objects.filter(campaign=campaign).values_list("members", "name")
    for member, name in sorted(pairs, key=lambda pair: fold(pair[1])):
        names[member].append(name)
    return names


def _transfers(campaign: Campaign) -> dict[str, list[Transfer]]:
    """Those of each character's creation, or of its last rework."""
    steps = LedgerStep.objects.filter(character__campaign=campaign, kind__in=CREATIONS).order_by("position")
    moves = dict(steps.values_list("character_id", "step__transfers"))
    return {id: [Transfer.model_validate(each) for each in held or ()] for id, held in moves.items()}
