"""One-round combat: the plan, the result step by step, and its confirmation."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.ids import random_id
from accounts.sessions import SignedInRequest
from play.encounters.access import encounter_for, one_round_in
from play.encounters.forms import BoutForm
from play.encounters.one_round import confirm, digest_of, fought
from play.encounters.scenes import Fighter, scene_of
from rules.engine.play_schemas.encounters import OneRound
from rules.engine.table.live.changes import applied
from rules.engine.table.one_round_combat import Fate
from web.forms import status_of
from web.refusals import Refused


@require_http_methods(["GET", "HEAD", "POST"])
def one_round(request: SignedInRequest, id: str, encounter: str) -> HttpResponse:
    found = encounter_for(request.user, id, encounter)
    if not (rules := one_round_in(found.campaign)):
        raise Http404
    scene, do = scene_of(found), request.POST.get("do")
    sent = request.POST.copy()
    if do == "again":
        sent["seed"] = random_id()
    form = BoutForm(rules, scene, sent if request.method == "POST" else None)
    context: dict[str, Any] = {"campaign": found.campaign, "encounter": found, "form": form}
    refusal = None

    def apply() -> str:
        confirm(rules, found, request.user, form.plan(), request.POST.get("seen", ""))
        return found.get_absolute_url()

    if form.is_valid():
        try:
            if do == "confirm":
                return redirect(act_once(request, apply))
        except Refused as refused:
            refusal = refused
        try:
            bout = fought(rules, scene, form.plan())
            fates = [_told(rules, fate, scene.fighters[fate.brawler.id]) for fate in bout.fates]
            context |= {"bout": bout, "fates": fates, "seen": digest_of(bout)}
        except Refused as refused:
            refusal = refusal or refused
    return render(
        request, "play/encounters/one_round.html", context | {"refusal": refusal}, status=status_of(refusal, form)
    )


def _told(rules: OneRound, fate: Fate, fighter: Fighter) -> dict[str, Any]:
    after = fighter.condition
    for change in fate.changes:
        after = applied(after, change)
    words = {
        part: " + ".join(f"{amount} {after.track_name(track)}" for track, amount in getattr(fate, part).items())
        for part in ("charted", "finish", "spared", "wounds")
    }
    if armour := fate.brawler.armour:
        words |= {"hard": after.track_name(armour.hard), "soft": after.track_name(armour.soft)}
    lowered = [fighter.now.value(fighter.sheet.values[id]) for id in (rules.base, rules.attack, rules.defend)]
    altered = [(now, was) for now in lowered if now.value != (was := fighter.sheet.values[now.id]).value]
    return {"fate": fate, "altered": altered, "name": fighter.name, "condition": after, **words}
