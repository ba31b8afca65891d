"""When an upgrade or a reinstall changes a game's pack under a campaign."""

from typing import Any, NamedTuple

from campaigns.models import Campaign, Proposal, RulesVersion
from rules.engine import Pack, Rules, Unreadable
from rules.engine.ruleset.wording_updates import only_words_differ
from rules.games import games
from rules.pinning import pinned


class Choices(NamedTuple):
    modules: list[str]
    settings: dict[str, Any]
    house_rules: dict[str, Any]

    def rules(self, pack: Pack) -> Rules:
        return pack.rules(self.modules, self.settings, self.house_rules or None)


def still_possible(pack: Pack, chosen: Proposal | RulesVersion) -> Choices:
    """The choices, less those about a module, setting or entry that the pack no longer has."""
    layers, house = (pack.game, pack.core, *pack.modules.values()), dict(chosen.house_rules)
    modules = sorted(pack.with_required(chosen.modules))
    settings = {setting.id for layer in layers for setting in layer.settings}
    entries = {entry.id for layer in layers for entry in layer.entries}
    kept = {id: value for id, value in chosen.settings.items() if id in settings or house.get("settings")}
    if house.get("traits", {}).keys() - entries:
        entries |= pack.rules(modules, kept, {**house, "traits": {}}).entries.keys()
        house["traits"] = {id: patch for id, patch in house["traits"].items() if id in entries}
    return Choices(modules, kept, house)


def pack_has_changed(campaign: Campaign) -> bool:
    """Whether the campaign's choices now come to other rules than those in force. Other words are no change."""
    pack = games().get(campaign.game)
    if not pack or pack.digest == campaign.pack_digest:
        return False
    try:
        today = still_possible(pack, campaign.current_version()).rules(pack)
    except Unreadable:
        return True
    return not only_words_differ(pinned(campaign.gm_rules_id), today)
