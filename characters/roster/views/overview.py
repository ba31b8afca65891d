"""Overview pages: portraits for every member, and for GMs which entries the characters have and lack."""

from dataclasses import replace

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from characters.models import Character
from characters.questions import answers
from characters.roster import coverage, summaries
from characters.roster.filters import faction_choice
from characters.roster.listing import Listing, name_and_player
from rules.engine.collation import fold
from rules.engine.ruleset.entries import Entry
from rules.pinning import pinned

HOLDERS, HOPEFULS = 80, 40


@require_safe
def portraits(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id)
    characters = Character.objects.filter(campaign=campaign)
    if not campaign.viewed_by_gm:
        characters = characters.filter(owner=request.user)
    descriptions = dict(characters.values_list("id", "description"))
    rows = [row for row in summaries.rows_of(characters) if row.status != "archived"]
    faction = faction_choice(request, campaign) if campaign.viewed_by_gm else None
    query = request.GET.get("q", "").strip()
    words, hits = fold(query).split(), answers.excerpts(answers.matches(campaign, request.user, query), query)

    def is_sought(row: summaries.Listed) -> bool:
        return row.id in hits or all(word in fold(f"{row.name} {row.player}") for word in words)

    shared = [] if faction else [row for row in summaries.shared_with(request.user, campaign) if is_sought(row)]
    shared = [replace(row, description=hits[row.id]) if row.id in hits else row for row in shared]
    rows, descriptions = [row for row in rows if is_sought(row)], descriptions | hits
    cards = [(row, descriptions.get(row.id, "")) for row in rows if not faction or faction.admits(row.id)]
    others = Listing(request, shared, None)
    if faction:
        listing = Listing(request, sorted(cards, key=lambda card: card[0].npc), None)
        sections = [
            (_("Characters"), [card for card in listing if not card[0].npc]),
            (_("NPCs"), [card for card in listing if card[0].npc]),
        ]
    else:
        sections = [(_("My characters"), cards)]
    context = {
        "campaign": campaign,
        "faction": faction,
        "sections": [section for section in sections if section[1]],
        "shared": others,
        "listing": listing if faction else others,
        "query": query,
    }
    return render(request, "characters/roster/portraits.html", context)


@require_safe
def who_has(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    faction, characters = faction_choice(request, campaign), coverage.in_play(campaign)
    rules = pinned(campaign.gm_rules_id)
    entries = coverage.entries_of(rules, characters)
    groups: dict[str, list[Entry]] = {kind.plural: [] for kind in rules.kinds.values()}
    for each in entries.values():
        offered = each.id in rules.entries and (each.hidden or not each.unavailable)
        groups.setdefault(rules.kinds[each.kind].plural if offered else _("Not available"), []).append(each)
    wanted = request.GET.get("entry", "")
    holders = coverage.holders_of((each for each in characters if faction.admits(each.id)), wanted)
    context = {
        "campaign": campaign,
        "faction": faction,
        "groups": [group for group in groups.items() if group[1]],
        "entry": entries.get(wanted),
        "unknown": wanted and wanted not in entries,
        "holders": Listing(request, [each for each in holders if _counts(each)], _names, HOLDERS),
        "hopefuls": Listing(request, [each for each in holders if not _counts(each)], _names, HOPEFULS, "drafts"),
    }
    return render(request, "characters/roster/who_has.html", context, status=404 if context["unknown"] else 200)


def _counts(holder: coverage.Holder) -> bool:
    return holder.character.approved or holder.character.npc


def _names(holder: coverage.Holder) -> str:
    return f"{holder.sheet.name} {name_and_player(holder.character)}"


@require_safe
def coverage_page(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    faction = faction_choice(request, campaign)
    cast = [each for each in coverage.in_play(campaign) if each.approved and faction.admits(each.id)]
    kinds = coverage.coverage(pinned(campaign.gm_rules_id), cast)
    if gaps_only := "gaps" in request.GET:
        kinds = [coverage.KindCover(k.kind, [cover for cover in k.covers if cover.gap]) for k in kinds if k.gaps]
    context = {"campaign": campaign, "faction": faction, "size": len(cast), "kinds": kinds, "gaps_only": gaps_only}
    return render(request, "characters/roster/coverage.html", context)
