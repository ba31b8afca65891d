"""Entries as rows, with what each costs and needs."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from campaigns.services import as_known
from characters.models import Character
from exchange.spreadsheets.entries.cells import Names, links_of
from exchange.spreadsheets.exports.formats import Value
from rules.engine import Rules, described
from rules.engine.catalogue.price_lists import listed_cost, price_text
from rules.engine.ruleset.entries import Entry
from rules.engine.ruleset.merge import HOUSE
from rules.pinning import pinned


def known_to(user: User, campaign: Campaign) -> Rules:
    """A GM knows every hidden entry, and a player those that are unlocked for a character of theirs."""
    if campaign.viewed_by_gm or not campaign.whole_rules_id:
        return pinned(campaign.gm_rules_id)
    lists = Character.objects.filter(campaign=campaign, owner=user).values_list("unlocked", flat=True)
    unlocked = {id for ids in lists for id in ids}
    return as_known(pinned(campaign.gm_rules_id), unlocked, campaign) if unlocked else pinned(campaign.rules_id)


def table(rules: Rules, entries: Iterable[Entry]) -> Iterator[list[Value]]:
    """Those of the entries that are on offer."""
    offered = [entry for entry in entries if not entry.unavailable]
    modules, any_hidden = {**rules.modules, HOUSE: _("House rules")}, any(entry.hidden for entry in offered)
    yield [
        *(_("Name"), _("Kind"), _("Category"), _("Cost"), _("Blank"), _("Requirements"), _("Summary")),
        *(_("In play"), _("Price notes"), _("Module"), _("ID")),
        *(_("Rating"), _("Needs"), _("Capped by"), _("Excludes")),
        *([_("Hidden")] if any_hidden else []),
    ]
    names = Names(rules)
    for entry in offered:
        about = described(rules, entry.id)
        flat = isinstance(entry.cost, int) and not entry.options
        in_play = " ".join([entry.effect, *(f"{name}: {text.rstrip('.')}." for name, text in about.play)]).strip()
        yield [
            *(entry.name, about.kind.name, entry.category, (listed_cost if flat else price_text)(rules, entry)),
            *(entry.subject, " ".join(about.requirements), entry.summary, in_play, " ".join(about.price_notes)),
            *(modules.get(entry.module, _("Core")), entry.id, *links_of(entry, names)),
            *([_("Yes") if entry.hidden else ""] if any_hidden else []),
        ]
