from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.ids import random_id
from campaigns.models import NAME_LIMIT
from characters.roster import summaries
from characters.roster.picker import option_for
from play.encounters.one_round import Plan, luck_of
from play.encounters.scenes import Scene
from play.encounters.turns import MOST_COMBATANTS, bestiary
from play.fields import whole_field
from rules.engine.play_schemas.encounters import Dice, OneRound
from rules.engine.table.one_round_combat import dice_of, softening_of

SIDES = "ABCDEF"
MOST_BONUS = 100


class NameForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=NAME_LIMIT, help_text=_("Such as “Ambush at the ford”."))


class AddForm(forms.Form):
    def __init__(self, scene: Scene, sent: QueryDict | None) -> None:
        super().__init__(sent)
        campaign = scene.encounter.campaign
        present = {fighter.character.id for fighter in scene.fighters.values() if fighter.character}
        in_play = [row for row in summaries.rows_of(campaign.characters.all()) if row.in_play]
        rows = sorted((row for row in in_play if row.id not in present), key=lambda row: row.npc)
        self.options = [option_for(row, usual=row.approved) for row in rows]
        choices = [(row.id, row.name) for row in in_play]
        self.fields["characters"] = forms.MultipleChoiceField(choices=choices, required=False)
        self.templates = bestiary(campaign)
        for id, template in self.templates.items():
            self.fields[f"creature-{id}"] = whole_field(template.name, 0, MOST_COMBATANTS, "0", required=False)

    def beasts(self) -> list[dict[str, Any]]:
        return [{"group": each.group, "field": self[f"creature-{id}"]} for id, each in self.templates.items()]

    def creatures(self) -> dict[str, int]:
        return {id: many for id in self.templates if (many := self.cleaned_data.get(f"creature-{id}"))}

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["characters"] or self.creatures()):
            raise forms.ValidationError(_("Tick a character, or say how many of a creature."))


class BoutForm(forms.Form):
    """A die's field is named as the engine names its roll."""

    seed = forms.CharField(max_length=NAME_LIMIT, initial=random_id, widget=forms.HiddenInput)
    gentle = forms.BooleanField(label=_("Non-lethal: everyone stops one wound short of death"), required=False)

    def __init__(self, rules: OneRound, scene: Scene, sent: QueryDict | None) -> None:
        super().__init__(sent)
        self.fighters = [each for each in scene.fighters.values() if each.present]
        choices = [*((side, side) for side in SIDES), ("", _("Not fighting"))]
        for each in self.fighters:
            side = SIDES[0] if each.character and not each.character.npc else SIDES[1]
            self.fields[f"in-{each.id}"] = forms.ChoiceField(
                label=_("Side"), choices=choices, initial=side, required=False
            )
            self.fields[f"die-{each.id}"] = _die(dice_of(rules, each.sheet)[1])
            if each.able:
                self.fields[f"flees-{each.id}"] = forms.BooleanField(label=_("Runs if beaten"), required=False)
            if armour := softening_of(each.condition):
                label = _("Ignore %(armour)s") % {"armour": armour.name}
                self.fields[f"bare-{each.id}"] = forms.BooleanField(label=label, required=False)
            if luck_of(rules, each):
                label = _("Spends %(luck)s") % {"luck": each.sheet.rules.entries[rules.luck or ""].name}
                self.fields[f"luck-{each.id}"] = forms.BooleanField(label=label, required=False)
        for side in SIDES if self.fighters else ():
            self.fields[f"side-{side}"] = _die(dice_of(rules, self.fighters[0].sheet)[0])
            bonus = whole_field(_("Bonus"), -MOST_BONUS, MOST_BONUS, required=False)
            self.fields[f"bonus-{side}"] = bonus

    def fighter_rows(self) -> list[dict[str, Any]]:
        return [
            {"fighter": each, "ticks": self._row(each.id, "flees", "luck", "bare"), **self._row(each.id, "in", "die")}
            for each in self.fighters
        ]

    def side_rows(self) -> list[dict[str, Any]]:
        """The first two, and any other that is in use."""
        used = {*SIDES[:2], *(self[f"in-{each.id}"].value() for each in self.fighters)}
        return [{"name": side, **self._row(side, "side", "bonus")} for side in SIDES if side in used]

    def _row(self, of: str, *kinds: str) -> dict[str, Any]:
        return {kind: self[name] for kind in kinds if (name := f"{kind}-{of}") in self.fields}

    def _given(self, kind: str) -> dict[str, Any]:
        typed = self.cleaned_data.items()
        return {name.removeprefix(f"{kind}-"): value for name, value in typed if name.startswith(f"{kind}-") and value}

    def plan(self) -> Plan:
        return Plan(
            seed=self.cleaned_data["seed"],
            sides=self._given("in"),
            bonuses=self._given("bonus"),
            thrown={f"{kind}-{of}": roll for kind in ("die", "side") for of, roll in self._given(kind).items()},
            lucky=frozenset(self._given("luck")),
            fleeing=frozenset(self._given("flees")),
            bare=frozenset(self._given("bare")),
            lethal=not self.cleaned_data["gentle"],
        )


def _die(dice: Dice) -> forms.IntegerField:
    label = f"{dice.count}d{dice.sides}"
    return whole_field(label, dice.count, dice.count * dice.sides, required=False)
