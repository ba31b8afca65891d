"""The enchanter's workshop."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from characters import sheets
from characters.models import Decision
from play.fields import whole_field
from play.workshops.protocol import Bench, ChoicesForm, Workshop
from play.workshops.xp_cost import xp_in_hand
from rules.engine import Figure, Pick, Rules, Term
from rules.engine.character.wording import label_of
from rules.engine.collation import by_name
from rules.engine.fields import MAX_NAME
from rules.engine.play_schemas import Play
from rules.engine.play_schemas.rules_to_live_by.enchanting import Method
from rules.engine.workshops.appraisal import Appraisal, Reckoning, reckoned, summed
from rules.engine.workshops.rules_to_live_by.enchanting import (
    Enchanted,
    Enchantment,
    MagicItem,
    has_levels,
    on_offer,
    reckon,
)

MAX_ENCHANTMENTS = 12
MAX_COUNT = 1000


class Option(NamedTuple):
    method: Method
    pick: Pick
    highest: int


def _count(label: str, help_text: str = "", least: int = 1, unset: object = 1) -> forms.IntegerField:
    """It may be left empty, for it appears only once its enchantment has been chosen."""
    return whole_field(label, least, MAX_COUNT, unset, required=False, help_text=help_text)


class MagicItemForm(ChoicesForm):
    """A row for each enchantment chosen so far, and an empty one for the next."""

    def __init__(self, bench: Bench, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(bench, data)
        assert bench.play.enchanting
        self.book, self.build = bench.play.enchanting, bench.sheet.build
        self.options = {
            f"{method.id}:{pick.id or pick.trait}": Option(method, pick, highest)
            for method in self.book.methods
            for pick, highest in on_offer(self.build, method)
        }
        numbers = range(1, MAX_ENCHANTMENTS + 1)
        chosen = [number for number in numbers if self.data.get(f"what_{number}")]
        free = sorted(set(numbers) - set(chosen), key=lambda number: (number < max(chosen, default=0), number))
        self.numbers = chosen + free[:1]
        self._add_finish()
        for number in self.numbers:
            self._add_row(number)

    def _add_finish(self) -> None:
        lasting = [("", self.book.lasts)]
        lasting += [(seal.id, f"{seal.lasts} ({seal.name})") for seal in self.book.seals]
        self.fields["seal"] = forms.ChoiceField(label=_("How long it lasts"), choices=lasting, required=False)
        for guard in self.book.guards:
            name, level = f"guard_{guard.id}", self.build.level(guard.spell)
            if level or self.data.get(name):
                limit = _("At most %(level)s.") % {"level": level}
                self.fields[name] = _count(guard.name, f"{guard.summary} {limit}", least=0, unset=0)

    def _add_row(self, number: int) -> None:
        chosen = str(self.data.get(f"what_{number}") or "")
        groups = [(method.name, self._choices(method)) for method in self.book.methods]
        choices: list[Any] = [("", _("Remove it") if chosen else _("Choose…")), *(g for g in groups if g[1])]
        self.fields[f"what_{number}"] = forms.ChoiceField(
            label=_("Enchantment") if chosen else _("Add an enchantment"),
            choices=choices,
            required=False,
            error_messages={"invalid_choice": _("The maker cannot cast this. Choose another, or remove it.")},
        )
        if not (option := self.options.get(chosen)):
            return
        entry, style = self.build.rules.entries[option.pick.trait], option.method.style
        if style == "curses" and entry.subject:
            self.fields[f"subject_{number}"] = forms.CharField(label=entry.subject, max_length=MAX_NAME, required=False)
        if has_levels(self.build, option.pick):
            self.fields[f"level_{number}"] = _count(_("Level"), _("At most %(level)s.") % {"level": option.highest})
        if style != "curses" and not any(seal.unlimited for seal in self.book.seals[: self._seals]):
            self.fields[f"uses_{number}"] = _count(_("Uses"))
        if style == "casts":
            self.fields[f"mana_{number}"] = _count(
                _("MANA per casting"), _("Leave it empty for the minimum."), unset=""
            )

    def _choices(self, method: Method) -> list[tuple[str, str]]:
        found = [(key, label_of(self.build.rules, o.pick)) for key, o in self.options.items() if o.method is method]
        return by_name(found, lambda choice: choice[1])

    @property
    def _seals(self) -> int:
        return next((count for count, seal in enumerate(self.book.seals, 1) if seal.id == self.data.get("seal")), 0)

    @property
    def rows(self) -> list[list[forms.BoundField]]:
        parts = ("what", "subject", "level", "uses", "mana")
        return [[self[name] for part in parts if (name := f"{part}_{n}") in self.fields] for n in self.numbers]

    @property
    def guards(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith("guard_")]

    @property
    def spells(self) -> list[str]:
        entries = self.bench.rules.entries
        return [entries[method.spell].name for method in self.book.methods if method.spell in entries]

    def _enchantments(self) -> Iterator[Enchantment]:
        values = self.cleaned_data
        for n in self.numbers:
            if option := self.options.get(values[f"what_{n}"]):
                subject = values.get(f"subject_{n}", option.pick.subject)
                pick = option.pick.but(level=values.get(f"level_{n}") or 1, subject=subject)
                yield Enchantment(pick, values.get(f"uses_{n}") or 1, values.get(f"mana_{n}") or 0)

    def appraise(self) -> Appraisal:
        guards = {guard.id: self.cleaned_data.get(f"guard_{guard.id}") or 0 for guard in self.book.guards}
        item = reckon(
            self.book, self.build, MagicItem(tuple(self._enchantments()), self._seals, guards), self.bench.sheet.shown
        )
        return Appraisal(
            figures=(*reckoned(*_totals(item)), *_challenges(item)),
            problems=(*item.faults, *_kept_for_an_advance(self.bench, item.points)),
            warnings=tuple(self._warnings(item)),
            text="".join(f"{effect}. " for effect in item.effects).strip(),
            facts=((_("Lasts"), item.lasts),),
            xp=item.points,
            bonuses=item.bonuses,
        )

    def _warnings(self, item: Enchanted) -> Iterator[str]:
        if item.mana > (own := self.build.level(self.book.mana)):
            words = {"name": self.bench.character.name, "own": own, "more": item.mana - own}
            yield _("%(name)s has %(own)s MANA. The other %(more)s must come from elsewhere, such as a ritual.") % words
        if any(casting.challenge for casting in item.castings):
            yield _(
                "The GM’s approval counts as winning the challenges. Losing one wastes the MANA and wipes the item."
            )


def _totals(item: Enchanted) -> list[Figure]:
    return [
        summed(_("MANA"), (Term(each.label, each.mana) for each in item.castings)),
        summed(_("XP"), (Term(each.label, each.points) for each in item.castings)),
        summed(_("Time"), (Term(each.label, each.minutes) for each in item.castings), _("min")),
    ]


def _challenges(item: Enchanted) -> Iterator[Reckoning]:
    for casting in item.castings:
        if casting.challenge:
            words = dict(zip(("rating", "target"), casting.challenge, strict=True))
            yield Reckoning(name=casting.label, text=_("%(rating)s against %(target)s") % words)


def _kept_for_an_advance(bench: Bench, xp: int) -> Iterator[str]:
    """Too little XP outright is the frame's to report."""
    character = bench.character
    if not (xp and character.approved and xp_in_hand(bench.sheet) >= xp):
        return
    waiting = character.revisions.filter(decision=Decision.WAITING).first()
    if waiting and (left := xp_in_hand(sheets.revision_sheet(waiting))) < xp:
        words = {"name": character.name, "xp": xp, "left": left}
        yield _("This costs %(xp)s XP, and the advance that is waiting leaves %(name)s %(left)s.") % words


class MagicItems(Workshop):
    id = "magic-items"
    name = gettext_lazy("Magic items")
    summary = gettext_lazy("Put abilities, spells and curses into an object, for a while or for ever.")
    invitation = gettext_lazy("Enchant an item")
    form = MagicItemForm
    fields = "play/workshops/rules_to_live_by/magic_item_fields.html"

    def offered(self, play: Play, rules: Rules) -> bool:
        return bool(play.enchanting and play.enchanting.module in rules.modules)
