"""Turns a parsed character into a draft: its bought levels, its linked characters, and what had to be assumed."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from exchange.spreadsheets.cast.cells.picks import Placed
from exchange.spreadsheets.cast.facts import LACKS, NPC
from exchange.spreadsheets.cast.parse import Parsed
from exchange.spreadsheets.reader.spelling import key, name_key
from rules.engine import Draft, Part, PartDraft, Pick, Rules, starting_draft
from rules.engine.character.line_keys import identified, reference_to
from rules.engine.character.picks import MAX_PARTS, MAX_PICKS, Lot
from rules.engine.character.ratings import Build
from rules.engine.character.wording import joined, label_of
from rules.engine.fields import MAX_NAME
from rules.engine.points.ledger import is_kept
from rules.engine.points.price_terms import tariff_of
from rules.engine.sheet.public import free_key


@dataclass
class Drafting:
    rules: Rules
    warnings: list[str]
    placed: dict[tuple[str, str], Placed] = field(default_factory=dict)  # By the ids of its part and its pick.
    parts: dict[str, Parsed] = field(default_factory=dict)
    free_marks: dict[str, bool] = field(default_factory=dict)

    def draft_of(self, parsed: Parsed) -> Draft:
        """Adds to its faults, and raises `Unreadable` for one that leaves nothing to judge."""
        if len(parsed.parts) > MAX_PARTS:
            raise parsed.fault("character", _("A character may have at most 20 linked characters."))
        npc, facts = parsed.stage == NPC, parsed.facts
        overrides = dict(facts.get("values", ())) if npc else {}
        given = {each.pick.trait for each in parsed.placed}
        usual = [pick for pick in starting_draft(self.rules).picks if pick.trait not in given and pick.level]
        if usual:
            lines = joined(f"{label_of(self.rules, pick)} {pick.level}" for pick in usual)
            self.warnings.append(_("Not in the sheet, so set as for a new character: %(lines)s.") % {"lines": lines})
        picks = self._picks(parsed, None, usual, overrides)
        parts = tuple(self._part(each, number) for number, each in enumerate(parsed.parts, 1))
        held = {name_key(part.name) for part in parts}
        if missing := [name for name in facts.get("linked", ()) if name_key(name) not in held]:
            text = _("The sheet has only the names of its linked characters, which are left out: %(names)s.")
            self.warnings.append(text % {"names": joined(missing)})
        locked = tuple(pick for pick in picks if pick.locked)
        return Draft(
            picks=tuple(pick for pick in picks if not pick.locked),
            lots=(Lot(id="imported", label=_("Dealt before the import"), picks=locked),) if locked else (),
            transfers=facts.get("transfers", ()),
            parts=parts,
            exempt=npc,
            overrides=overrides,
            free_marks=self.free_marks,
        )

    def _part(self, parsed: Parsed, number: int) -> PartDraft:
        name, _colon, template = parsed.facts.get("linked_as", "").partition(":")
        named = (each for each in self.rules.parts.values() if key(name) in (key(each.name), key(each.id)))
        if not (kind := next(named, None)):
            raise parsed.fault("linked_as", _("These rules have no such kind of linked character."))
        values, taken = dict(parsed.facts.get("values", ())), set[str]()
        lacks = {id: 1 for id in values if id not in self.rules.values}
        part = Part(
            id=f"{kind.id}-{number}",
            kind=kind.id,
            name=parsed.name,
            template=template.strip()[:MAX_NAME],
            base=tuple(
                identified(self.rules, each.pick, taken)
                for each in parsed.given[:MAX_PICKS]
                if each.pick.trait in self.rules.entries
            ),
            extras={id: value for id, value in values.items() if id not in lacks},
            lacks=tuple(id.removeprefix(LACKS) for id in lacks),
        )
        self.parts[part.id] = parsed
        picks = tuple(pick.but(locked=False) for pick in self._picks(parsed, part, [], lacks))
        return PartDraft(**dict(part), picks=picks)

    def _picks(self, parsed: Parsed, part: Part | None, usual: list[Pick], overrides: dict[str, int]) -> list[Pick]:
        """A sheet's levels include those that come free."""
        rules, taken, id = self.rules, set[str](), part.id if part else ""
        if len(parsed.placed) > MAX_PICKS - len(usual):
            raise parsed.fault("character", _("A character may have at most 500 picks."))
        everyone = {entry.id for entry in rules.everyone}
        held = [each for each in parsed.placed if each.pick.level or each.pick.trait in everyone]
        picks = _with_bases_matched([identified(rules, each.pick, taken) for each in held])
        build, bought, unstated = Build(rules, [*usual, *picks], overrides), list(usual), []
        for pick, place in zip(picks, held, strict=True):
            self.placed[id, pick.id], line = place, label_of(rules, pick)
            free = each.levels if (each := build.free_levels(pick.trait)) and pick is build.best(pick.trait) else 0
            bought.append(pick.but(level=max(0, pick.level - free)))
            levelled = tariff_of(build, rules.entries[pick.trait], pick).curve
            if pick.secret is not None and not is_kept(rules, bought[-1]):
                self.free_marks[free_key(pick.trait, part)] = pick.secret
            if place.stated and free > pick.level:
                text = _("%(line)s comes free at %(level)s, which is more than the sheet says.")
                self.warnings.append(text % {"line": line, "level": free})
            elif levelled and not (place.stated or free):
                if place.column == "trait" and "level" in place.row.columns:
                    raise place.row.fault("level", _("%(line)s needs a level.") % {"line": line})
                unstated.append(line)
        self._say_doubts(list(zip(picks, held, strict=True)), unstated)
        return bought

    def _say_doubts(self, lines: list[tuple[Pick, Placed]], unstated: list[str]) -> None:
        readings: dict[str, list[str]] = {}
        for pick, place in (each for each in lines if each[1].doubt):
            line = _("“%(line)s” at level %(level)s") % {"line": label_of(self.rules, pick), "level": pick.level}
            readings.setdefault(place.doubt, []).append(line)
        for text, found in readings.items():
            doubt = _("“%(text)s” is read as %(lines)s.")
            if any(pick.subject for pick, place in lines if place.doubt == text):
                doubt = _("“%(text)s” is read as %(lines)s. If that is wrong, put the subject in quotation marks.")
            self.warnings.append(doubt % {"text": text[:MAX_NAME], "lines": joined(found)})
        if unstated:
            self.warnings.append(_("No level is given, so it is 1: %(lines)s.") % {"lines": "; ".join(unstated)})


def _with_bases_matched(picks: list[Pick]) -> list[Pick]:
    """A base finds its line in any spelling."""
    lines = {key(reference_to(pick)): reference_to(pick) for pick in picks}
    lines |= {reference: reference for reference in map(reference_to, picks)}
    return [
        pick.but(based_on=lines.get(pick.based_on) or lines.get(key(pick.based_on), pick.based_on)) for pick in picks
    ]
