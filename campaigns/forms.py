from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import NAME_LIMIT, TEXT_LIMIT
from rules.engine import Pack, Rules, Unreadable
from rules.engine.collation import by_name
from rules.engine.ruleset.merge import CORE
from rules.engine.ruleset.schema import Layer, Setting
from rules.games import games

MODULE_GROUPS = {"build": _("Modules that change how characters are built"), "play": _("Modules for play")}
REPLACES = _("While this module is on, this replaces the earlier setting.")


@dataclass(frozen=True)
class SettingRow:
    field: forms.BoundField
    setting: Setting

    @property
    def changed(self) -> bool:
        return str(self.field.value()) != str(self.setting.default)


@dataclass(frozen=True)
class SettingGroup:
    title: str  # Empty for the settings that name no group.
    settings: list[SettingRow]

    @property
    def open(self) -> bool:
        return any(row.field.errors or row.changed for row in self.settings)


@dataclass(frozen=True)
class ModuleRow:
    field: forms.BoundField
    needs: list[str]
    settings: list[SettingRow]


@dataclass(frozen=True)
class ModuleGroup:
    title: str
    modules: list[ModuleRow]

    @property
    def open(self) -> bool:
        return any(module.field.value() or module.field.errors for module in self.modules)


class RulesForm(forms.Form):
    """A game's modules and settings, starting from `rules` or the defaults. Gives `modules` and `settings`."""

    template_name = "campaigns/rules_form.html"
    # The fields of a module that is off are hidden, and a browser must not insist on them.
    use_required_attribute = False

    def __init__(self, pack: Pack, data: Any = None, *, rules: Rules | None = None) -> None:
        super().__init__(data, prefix=pack.id)
        self.pack = pack
        self.editing = rules is not None
        self.modules: list[str] = []
        self.settings: dict[str, Any] = {}
        self._rules = rules
        self._core = self._add_settings(CORE, {s.id: s for s in pack.game.settings + pack.core.settings}.values())
        self._of_module = {}
        for id, module in pack.modules.items():
            self.fields[f"module-{id}"] = forms.BooleanField(
                label=module.name, help_text=module.summary, required=False, initial=bool(rules and id in rules.modules)
            )
            self._of_module[id] = self._add_settings(id, module.settings)

    def _add_settings(self, layer: str, settings: Iterable[Setting]) -> dict[str, Setting]:
        """By field name. A module that declares a setting again gets a field of its own, with its own default."""
        added, rules = {}, self._rules
        for setting in settings:
            name, value = f"setting-{setting.id}", setting.default
            if rules and setting.id in rules.settings and rules.settings[setting.id].module == layer:
                value = rules.setting_values[setting.id]
            field = _field_for(setting, value)
            if name in self.fields:
                name = f"{name}--{layer}"
                field.help_text = f"{setting.help} {REPLACES}".strip()
            self.fields[name], added[name] = field, setting
        return added

    def clean(self) -> None:
        self.modules = [id for id in self.pack.modules if self.cleaned_data[f"module-{id}"]]
        for id in self.modules:
            self._check_requirements(id, self.pack.modules[id])
        layers = [self._core, *(self._of_module[id] for id in self.modules)]
        names = {setting.id: name for layer in layers for name, setting in layer.items()}
        for name in [name for name in self.errors if name.startswith("setting-") and name not in names.values()]:
            del self.errors[name]
        if not self.errors:
            self.settings = {id: self.cleaned_data[name] for id, name in names.items()}
            try:
                self.pack.rules(self.modules, self.settings)
            except Unreadable as fault:
                self.add_error(None, str(fault))

    def _check_requirements(self, id: str, module: Layer) -> None:
        for needed in module.requires:
            if needed not in self.modules:
                message = _("%(module)s needs %(needed)s. Turn that on too, or turn this off.")
                names = {"module": module.name, "needed": self.pack.modules[needed].name}
                self.add_error(f"module-{id}", message % names)

    def setting_groups(self) -> list[SettingGroup]:
        groups = {"": SettingGroup("", [])}
        for row in self._rows(self._core):
            groups.setdefault(row.setting.group, SettingGroup(row.setting.group, [])).settings.append(row)
        return [group for group in groups.values() if group.settings]

    def module_groups(self) -> list[ModuleGroup]:
        groups = {group: ModuleGroup(str(title), []) for group, title in MODULE_GROUPS.items()}
        for id, module in by_name(self.pack.modules.items(), lambda item: item[1].name):
            needs = [self.pack.modules[needed].name for needed in module.requires]
            groups[module.group].modules.append(ModuleRow(self[f"module-{id}"], needs, self._rows(self._of_module[id])))
        return [group for group in groups.values() if group.modules]

    def _rows(self, settings: dict[str, Setting]) -> list[SettingRow]:
        rows = [SettingRow(self[name], setting) for name, setting in settings.items()]
        return sorted(rows, key=lambda row: row.setting.type == "switch")


def _field_for(setting: Setting, value: Any) -> forms.Field:
    if setting.type == "choice":
        choices = [(choice.id, choice.name) for choice in setting.choices]
        return forms.ChoiceField(label=setting.name, help_text=setting.help, initial=value, choices=choices)
    if setting.type == "switch":
        return forms.BooleanField(label=setting.name, help_text=setting.help, initial=value, required=False)
    return forms.IntegerField(
        label=setting.name,
        help_text=setting.help,
        initial=value,
        required=not setting.nullable,
        min_value=setting.min,
        max_value=setting.max,
        widget=forms.NumberInput({"placeholder": _("No limit")} if setting.nullable else None),
    )


class GameForm(forms.Form):
    """A choice of game, with a RulesForm for each. Once valid, `chosen` is the one that counts."""

    template_name = "campaigns/game_form.html"

    def __init__(self, data: Any = None, wanted: str = "") -> None:
        packs = games()
        super().__init__(data, initial={"game": wanted} if wanted in packs else None)
        self.fields["game"] = forms.ChoiceField(
            label=_("Game"), choices=[(id, pack.name) for id, pack in packs.items()], initial=next(iter(packs))
        )
        picked = self["game"].value()
        self.rules_forms = {id: RulesForm(pack, data if id == picked else None) for id, pack in packs.items()}

    @property
    def chosen(self) -> RulesForm:
        return self.rules_forms[self.cleaned_data["game"]]

    def is_valid(self) -> bool:
        return super().is_valid() and self.chosen.is_valid()


class DetailsForm(forms.Form):
    name = forms.CharField(label=_("Campaign name"), max_length=NAME_LIMIT)
    description = forms.CharField(
        label=_("Description"),
        help_text=_(
            "Optional. Members read it on the Overview; people who only hold an invitation do not. Markdown works."
        ),
        max_length=TEXT_LIMIT,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )


class NoteForm(forms.Form):
    note = forms.CharField(
        label=_("Note for the players"),
        help_text=_("Optional. It appears in the change log."),
        max_length=NAME_LIMIT,
        required=False,
    )
