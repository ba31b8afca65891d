"""Updates the wording of a campaign's rulesets to the pack's current text, keeping the campaign's house rules."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from campaigns.house_rules.upgrades import still_possible
from campaigns.models import Campaign
from campaigns.services import as_known
from rules.engine import Pack, Rules, Unreadable
from rules.engine.ruleset.hidden_entries import NOT_ON_OFFER
from rules.engine.ruleset.wording_updates import reworded
from rules.pinning import pin, pinned

# A sheet that was kept through more changes than this still gets the words of whatever those have left alone.
MOST_VERSIONS = 30


def versions_today(campaign: Campaign, pack: Pack) -> list[Rules]:
    """What each version's choices come to under today's pack, newest first, hidden entries included."""
    found = []
    for version in campaign.versions.order_by("-number")[:MOST_VERSIONS]:
        with suppress(Unreadable):
            found.append(still_possible(pack, version).rules(pack))
    return list(dict.fromkeys(found))


def worded(campaign: Campaign, id: str, sources: Sequence[Rules], unlocked: Collection[str] | None = None) -> str:
    """Pins that ruleset in the sources' words. Of their hidden entries it reads those `unlocked`, or with None all."""
    rules = pinned(id)
    held = {entry for entry in rules.hidden if rules.entries[entry].unavailable != NOT_ON_OFFER}
    held = held if unlocked is None else held.intersection(unlocked)
    found = reworded(rules, *(as_known(source, held, campaign) for source in sources))
    return id if found is rules else pin(found, id)
