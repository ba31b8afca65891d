"""A campaign's own ready-made characters, as drafts under the rules of the day."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.kits.selection import picks_for
from characters.models import CampaignKit
from rules.engine import Draft, Pick, Rules, Template, edited, propose, starting_draft
from rules.engine.character.problems import added
from rules.engine.collation import by_name
from rules.engine.editing.kits import fit, on_offer
from rules.engine.packs.ready_made_drafts import draft_of


def saved_in(campaigns: Iterable[Campaign]) -> list[CampaignKit]:
    return by_name(CampaignKit.objects.filter(campaign__in=campaigns, ready_made=True, removed_at=None))


def open_to_players(saved: CampaignKit, rules: Rules) -> bool:
    return any(on_offer(rules, pick) for pick in picks_for(saved, rules))


def _holding(rules: Rules, picks: Sequence[Pick]) -> Draft:
    return draft_of(rules, Template(id="own", name="", role="concept", picks=tuple(picks)))


def for_npcs(saved: CampaignKit, rules: Rules) -> Template:
    picks = tuple(pick for pick in picks_for(saved, rules, npc=True) if on_offer(rules, pick))
    group = _("This campaign’s own")
    return Template(id=saved.id, name=saved.name, role="creature", group=group, summary=saved.summary, picks=picks)


def for_player(saved: CampaignKit, rules: Rules) -> Draft:
    """As it was saved, if these rules allow that. Otherwise as much of it as they do."""
    picks = [pick for pick in picks_for(saved, rules) if on_offer(rules, pick)]
    blank, transfers = propose(rules, None, starting_draft(rules)), Draft.model_validate(saved.draft).transfers
    # What it has chosen, and what it has less of than a new character, pay for the rest.
    basis = [
        pick if entry.required else pick.but(level=min(pick.level, entry.start or 0))
        for pick in picks
        if (entry := rules.entries[pick.trait]).required or rules.kinds[entry.kind].everyone
    ]
    tries = ((picks, transfers), (basis, transfers), (basis, ()))
    sheets = (propose(rules, None, _holding(rules, held).but(transfers=moves)) for held, moves in tries)
    sheet = next((each for each in sheets if not added(blank.errors, each.errors)), blank)
    return edited(sheet, fit(sheet, [pick for pick in picks if pick.level]).picks).draft
