"""A worker's memory after very many rulesets, and a price change in a campaign where each character has its own."""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from django.db import connection, transaction
from django.db.models import Sum
from django.db.models.functions import Length
from django.test import Client
from django.urls import reverse

from accounts.models import User
from benchmarks.cast import GAME, SETTINGS, Cast, cast, compatible_modules
from benchmarks.floor import Floor
from benchmarks.long_pdfs import at_once, giants
from benchmarks.long_running import REPRICED, append_advances
from benchmarks.measuring import answer, counted, in_new_worker
from benchmarks.pack import peak_megabytes
from benchmarks.results import Result
from benchmarks.visits import Visit, session_of
from campaigns import services as campaigns
from campaigns.house_rules import proposals
from campaigns.models import Campaign
from characters.create import services
from characters.review import approval
from characters.rule_changes import confirmation, impact, unlocks
from characters.sheets import draft_sheet
from play.features import FEATURES
from rules.models import Ruleset
from rules.pinning import pinned

PAGES = ("build/?step=all", "", "goods/", "live/", "goals/", "workshop/")


def _house_rules(number: int) -> dict[str, Any]:
    """Every fiftieth is near the limits of 2 MB and 5,000 entries, and every fifth has 200 entries of its own."""
    size = 4_600 if number % 50 == 49 else 200 if number % 5 == 4 else 1
    summary = f"What it does in campaign {number}. " * 10
    entries = [
        {"name": f"Craft {each}", "kind": "skill", "cost": "easy", "rating": "iq", "summary": summary}
        if each % 2
        else {"name": f"Curse {each}", "kind": "handicap", "cost": 2, "summary": summary}
        for each in range(size)
    ]
    return {"entries": entries}


@transaction.atomic
def _visits(count: int) -> list[Visit]:
    group, modules, dice, visits = cast("rulesets", 20, approved=False), compatible_modules(), random.Random(0), []
    session, drafts = session_of(group.gm), [draft_sheet(character).draft for character in group.characters]
    for number in range(count):
        settings = SETTINGS | {"ability-points": 121 + number}
        campaign = campaigns.create(group.gm, "A campaign", GAME, modules, settings, house_rules=_house_rules(number))
        Campaign.objects.filter(pk=campaign.pk).update(features=[feature.id for feature in FEATURES])
        character = services.create(campaign, group.gm, "A character", drafts[number % len(drafts)])
        approval.approve(approval.submit(character, group.gm, character.version), group.gm)
        paths = [character.get_absolute_url() + page for page in PAGES]
        paths.append(f"{reverse('catalogue_game', args=[GAME])}?modules={','.join(dice.sample(modules, 6))}")
        visits += [Visit(session, path) for path in paths]
    return visits


def measure_rulesets(count: int) -> Result:
    return in_new_worker(_visit, _visits(count), giants())


def _visit(visits: Sequence[Visit], pdfs: list[Visit]) -> Result:
    """The time is that of the median page, under rules that the worker has hardly seen."""
    floor = Floor()
    ms = statistics.median(answer(visit).ms for visit in visits)
    last, queries = counted(visits[-1])
    at_once(pdfs)
    return Result(ms, statistics.median(floor.times()), queries, len(last.body), peak_megabytes())


@cache
@transaction.atomic
def unlocked(size: int) -> Cast:
    """Each character has a hidden entry of its own unlocked. At least a quarter hold the entry that is repriced."""
    group = cast("unlocked", size, approved=True)
    for character in group.characters[: size // 4]:
        append_advances(character, group.gm, pinned(group.campaign.rules_id), [REPRICED])
    entries = [{"name": f"Gift {number}", "kind": "skill", "cost": "easy", "hidden": True} for number in range(size)]
    confirmation.confirm(group.campaign, group.gm, _propose(group, {"entries": entries}).token, {})
    for number, character in enumerate(group.characters):
        unlocks.set_unlocked(character, group.gm, f"gift-{number}", True)
    return group


def _propose(group: Cast, house_rules: dict[str, Any]) -> impact.Preview:
    proposal = proposals.current(group.campaign)
    proposals.save(group.campaign, group.gm, proposal.version, house_rules=proposal.house_rules | house_rules)
    return impact.preview(group.campaign)


def measure_price_change(group: Cast) -> Result:
    """Its bytes are what the change adds to the table of rulesets."""
    preview, before = _propose(group, {"traits": {REPRICED: {"cost": "hard"}}}), _stored()
    fields = {"seen": preview.token, **{f"choice-{case.character.id}": "reprice" for case in preview.cases}}
    result = in_new_worker(_confirm, group.gm, reverse("rules_preview", args=[group.campaign.id]), fields)
    return replace(result, bytes=_stored() - before)


def _stored() -> int:
    return int(Ruleset.objects.aggregate(size=Sum(Length("content")))["size"])


def _confirm(gm: User, path: str, fields: dict[str, str]) -> Result:
    """The time is the processor's, for the longest transaction."""
    client, floor, starts, spans, queries = Client(HTTP_HOST="localhost"), Floor(), list[float](), [0.0], []
    client.force_login(gm)

    def watch(execute: Callable[..., Any], *query: Any) -> Any:
        queries.append(None)
        if connection.in_atomic_block and not starts:
            starts.append(time.process_time())
            transaction.on_commit(lambda: spans.append(time.process_time() - starts.pop()))
        return execute(*query)

    with connection.execute_wrapper(watch):
        if (status := client.post(path, fields).status_code) != 302:
            raise RuntimeError(f"{path} answered {status}")
    return Result(1000 * max(spans), statistics.median(floor.times()), len(queries), 0, peak_megabytes())
