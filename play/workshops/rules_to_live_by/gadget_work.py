"""Building a gadget, checking it for wear, repairing it and taking it apart."""

from collections.abc import Iterator, Mapping, Sequence
from random import SystemRandom
from typing import Any

from django.utils.translation import gettext as _

from play.workshops.models import Design, DesignEvent
from play.workshops.protocol import Action, Bench, Deed, Progress
from play.workshops.rules_to_live_by import gadget_forms
from play.workshops.rules_to_live_by.gadget_forms import form_of
from rules.engine.fields import Model
from rules.engine.play_schemas.rules_to_live_by.gadgets import Gadgets
from rules.engine.table import odds
from rules.engine.workshops.rules_to_live_by import gadgets
from rules.engine.workshops.rules_to_live_by.gadgets import Blueprint, Component, Components
from web.refusals import Refused


class Gadget(Model):
    """What has become of an approved blueprint. Each deed records the whole of it."""

    components: Components = ()  # Empty until it is built, and once it is taken apart.
    added: tuple[str, ...] = ()  # The type of each part that the GM has since added to the blueprint.
    side_effects: tuple[str, ...] = ()

    def blueprint(self, book: Gadgets, choices: Mapping[str, Any]) -> Blueprint:
        parts = {part.id: choices.get(f"parts_{part.id}", 0) + self.added.count(part.id) for part in book.parts}
        return Blueprint(book, parts, choices["time_factor"], choices["difficulty"])


Values = Mapping[str, Any]
random = SystemRandom()


class Work:
    def __init__(self, bench: Bench, design: Design, deeds: Sequence[DesignEvent]) -> None:
        assert bench.play.gadgets
        self.bench, self.book = bench, bench.play.gadgets
        self.gadget = Gadget.model_validate(deeds[-1].record if deeds else {})
        self.blueprint, self.parts = self.gadget.blueprint(self.book, design.choices), self.gadget.components
        self.lacking = self.blueprint.lacking(self.parts)
        build = bench.sheet.shown
        line = bench.sheet.pick(design.choices["discipline"])
        self.rating = int(build.rating(self.book.skill, line)) if line and build.total(line) else None

    def progress(self) -> Progress:
        state = _("Not built") if not self.parts else _("Broken") if self.lacking else _("Working")
        facts = [(_("State"), state), (_("Target to build"), str(self.blueprint.target))]
        if added := self.gadget.added:
            facts.append((_("Added to the blueprint"), ", ".join(map(self._type_name, added))))
        if self.gadget.side_effects:
            facts.append((_("Side effects"), ", ".join(self.gadget.side_effects)))
        context = {
            "parts": [(self._name(index), part) for index, part in enumerate(self.parts)],
            "lacking": [self._type_name(type) for type in self.lacking] if self.parts else [],
            "best": self.book.best_quality,
        }
        return Progress(list(self._actions()), facts, context)

    def _actions(self) -> Iterator[Action]:
        book = self.book
        if self.parts and not self.lacking:
            note = _("As each game period starts, a part loses 1 Quality if a d%(die)s beats it.")
            form = form_of(gadget_forms.wear(book, len(self.parts)))
            yield Action("wear", _("Check for wear"), note % {"die": book.wear_die}, form)
        if self.rating is not None:
            yield from self._skilled_actions(self.rating)
        if not self.parts:
            note = _("After a failed build: %(minutes)s more minutes of work, and 1 more on the target.")
            form = form_of(gadget_forms.part_type(book))
            yield Action(
                "add-part", _("Require another part"), note % {"minutes": book.minutes_per_part}, form, gm=True
            )
        note = _("The maker sees it, and it goes on the card.")
        yield Action("side-effect", _("Add a side effect"), note, form_of(gadget_forms.side_effect(book)), gm=True)

    def _skilled_actions(self, rating: int) -> Iterator[Action]:
        book, blueprint = self.book, self.blueprint
        challenge = gadget_forms.challenge(book, book.strain_module in self.bench.rules.modules)
        words = {
            "rating": rating,
            "target": blueprint.target,
            "minutes": book.repair_minutes,
            "repairs": book.repairs_per_action,
            "creating": rating + book.creating,
        }
        if not self.parts:
            note = _(
                "Roll %(creating)s against %(target)s once the building time has been spent. To fit spares, "
                "list more parts than it needs. Put * after a part that never wears."
            )
            form = form_of(gadget_forms.qualities(book, blueprint.parts) | gadget_forms.collaborators() | challenge)
            yield Action("build", _("Build it"), note % words, form)
            return
        label, aim = _("%(part)s (Quality %(quality)s)"), _("%(part)s: target %(target)s")
        labels = {n: label % {"part": self._name(n), "quality": part.quality} for n, part in enumerate(self.parts)}
        targets = {n: gadgets.repair_target(book, part) for n, part in enumerate(self.parts)}
        if worn := {n: aim % {"part": labels[n], "target": target} for n, target in targets.items() if target}:
            note = _("Rating %(rating)s, and %(minutes)s minutes. A period’s action covers %(repairs)s repairs.")
            yield Action("repair", _("Repair a part"), note % words, form_of(gadget_forms.part(worn) | challenge))
        note = _("%(rating)s against %(target)s, and %(minutes)s minutes. Failure costs both parts 1 Quality.")
        worst_first = dict(sorted(labels.items(), key=lambda each: self.parts[each[0]].quality))
        form = form_of(gadget_forms.part(worst_first) | gadget_forms.new_part(book) | challenge)
        yield Action("replace", _("Replace a part"), note % words, form)
        note = _("%(rating)s against %(parts)s. Failure costs every part 1 Quality. Either way the gadget is gone.")
        yield Action("salvage", _("Take it apart"), note % {**words, "parts": len(self.parts)}, form_of(challenge))

    def do(self, action: str, values: Values) -> Deed:
        deeds = {
            "build": self._build,
            "wear": self._wear,
            "repair": self._repair,
            "replace": self._replace,
            "salvage": self._salvage,
            "add-part": self._add_part,
            "side-effect": self._add_side_effect,
        }
        text, gadget = deeds[action](values)
        built = bool(gadget.components) and not self.parts
        effects = gadget.side_effects if built or action == "side-effect" else ()
        fact = (_("Side effects"), ", ".join(effects)) if effects else None
        return Deed(text, gadget.model_dump(mode="json"), gives_item=built, item_fact=fact)

    def _build(self, values: Values) -> tuple[str, Gadget]:
        won, story = self._challenge(values, self.blueprint.target, creating=True)
        if not won:
            return _("The build failed. The GM decides what it takes to try again.") + f" {story}", self.gadget
        fitted = (Component(part.id, *each) for part in self.book.parts for each in values.get(f"parts_{part.id}", ()))
        return _("Built, and working.") + f" {story}", self._with(tuple(fitted))

    def _wear(self, values: Values) -> tuple[str, Gadget]:
        dice = [die for die, _star in values["dice"]] or [random.randint(1, self.book.wear_die) for _p in self.parts]
        after, exploded = gadgets.worn(self.blueprint, self.parts, dice, values["spectacular"])
        changed = [f"{self._name(n)} → {part.quality}" for n, part in enumerate(after) if part != self.parts[n]]
        told = [_("Worn: %(parts)s.") % {"parts": ", ".join(changed)} if changed else _("Nothing wore.")]
        if exploded:
            told += [_("It explodes."), self.book.spectacular.blast]
        elif self.blueprint.lacking(after):
            told.append(_("It has broken down."))
        told.append(_("Dice: %(dice)s.") % {"dice": " ".join(map(str, dice))})
        return " ".join(told), self._with(after)

    def _repair(self, values: Values) -> tuple[str, Gadget]:
        index = values["part"]
        won, story = self._challenge(values, self.book.repair_target + self.parts[index].quality)
        after = gadgets.repaired(self.parts, index) if won else self.parts
        text = _("%(part)s is repaired to Quality %(quality)s.") if won else _("%(part)s stays at Quality %(quality)s.")
        return f"{text % {'part': self._name(index), 'quality': after[index].quality}} {story}", self._with(after)

    def _replace(self, values: Values) -> tuple[str, Gadget]:
        index, quality = values["part"], values["quality"]
        won, story = self._challenge(values, self.blueprint.target)
        if won:
            after = gadgets.replaced(self.parts, index, quality, values["lasting"])
            text = _("%(part)s is replaced by one of Quality %(quality)s.")
        else:
            after = gadgets.fumbled(self.parts, index)
            text = _("%(part)s stays in at Quality %(quality)s, and the new part falls to %(spare)s.")
        words = {"part": self._name(index), "quality": after[index].quality, "spare": quality - 1}
        return f"{text % words} {story}", self._with(after)

    def _salvage(self, values: Values) -> tuple[str, Gadget]:
        won, story = self._challenge(values, len(self.parts))
        left = [f"{self._type_name(p.type)} {p.quality}" for p in gadgets.salvaged(self.parts, won) if p.quality]
        text = _("Taken apart, so drop it from the inventory. Saved, with their Quality: %(parts)s.")
        return text % {"parts": ", ".join(left) or _("nothing")} + f" {story}", self._with(())

    def _add_part(self, values: Values) -> tuple[str, Gadget]:
        text = _("The blueprint needs one more part: %(type)s.") % {"type": self._type_name(values["type"])}
        return text, self.gadget.but(added=(*self.gadget.added, values["type"]))

    def _add_side_effect(self, values: Values) -> tuple[str, Gadget]:
        text = _("Side effect: %(effect)s") % {"effect": values["side_effect"]}
        return text, self.gadget.but(side_effects=(*self.gadget.side_effects, values["side_effect"]))

    def _challenge(self, values: Values, target: int, creating: bool = False) -> tuple[bool, str]:
        terms = gadgets.rating_terms(
            self.book,
            self.rating or 0,
            self.bench.rules.game.bonus_cap,
            creating=creating,
            helpers=[values.get("helpers") or 0],
            spent={each.id: values.get(f"strain_{each.id}") or 0 for each in self.book.strains},
        )
        rating = int(sum(term.value for term in terms))
        why = ", ".join(f"{term.label} {term.text}" for term in terms[1:])
        story = _("%(rating)s against %(target)s") % {"rating": rating, "target": target} + (f" ({why})" if why else "")
        if values["outcome"]:
            return values["outcome"] == "won", _("Settled at the table: %(challenge)s.") % {"challenge": story}
        if not self.bench.play.dice:
            raise Refused(_("The site cannot roll dice for this game. Settle the challenge at the table."))
        roll = odds.system_named(self.bench.play.dice, self.bench.rules).roll(random, rating, target)
        return roll.success, " ".join((_("Rolled here: %(challenge)s.") % {"challenge": story}, *roll.steps))

    def _with(self, components: Components) -> Gadget:
        return self.gadget.but(components=components)

    def _type_name(self, type: str) -> str:
        return next((part.name for part in self.book.parts if part.id == type), type)

    def _name(self, index: int) -> str:
        """Parts of one type are numbered from 1."""
        type = self.parts[index].type
        return f"{self._type_name(type)} {sum(part.type == type for part in self.parts[: index + 1])}"
