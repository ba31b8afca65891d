"""How two rulesets of one game differ, in words."""

from collections.abc import Iterator

from .ruleset import Rules
from .schema import SettingValue


def differences(old: Rules, new: Rules) -> Iterator[str]:
    yield from (f"{name}: off → on" for id, name in new.modules.items() if id not in old.modules)
    yield from (f"{name}: on → off" for id, name in old.modules.items() if id not in new.modules)
    for id, value in new.setting_values.items():
        if (was := old.setting_values.get(id, value)) != value:
            setting = new.settings[id]
            yield f"{setting.name}: {setting_text(setting.shown(was))} → {setting_text(setting.shown(value))}"


def setting_text(value: SettingValue) -> str:
    return "no limit" if value is None else ("on" if value else "off") if isinstance(value, bool) else str(value)
