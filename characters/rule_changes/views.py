"""What a change of the rules would do to the cast, confirming it, and unlocking hidden entries."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from campaigns.forms import NoteForm
from campaigns.house_rules import upgrades
from characters import access
from characters.roster.listing import GLANCE, matching, name_and_player
from characters.rule_changes import confirmation, impact, unlocks
from characters.rule_changes.case import CHOICES, KEEP, REOPEN, REPRICE, Case
from rules.engine.catalogue.rules_diff import compared
from rules.engine.character.wording import joined
from web.forms import status_of
from web.refusals import Refused

FIELD = "choice-"
PAGE = 30


@require_http_methods(["GET", "HEAD", "POST"])
def preview(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    if request.method != "POST":
        return _page(request, id)
    posted = request.POST.dict()
    # Those of the other pages, then this page's.
    sent = [*(each.partition(":")[::2] for each in posted.get("kept", "").split()), *posted.items()]
    chosen = {name.removeprefix(FIELD): v for name, v in sent if name.startswith(FIELD) and v in CHOICES}
    form = NoteForm(request.POST)
    if posted.get("all") in CHOICES:
        return _page(request, id, form, chosen, everyone=posted["all"])
    if "page" in posted:
        return _page(request, id, form, chosen)
    if not form.is_valid():
        return _page(request, id, form, chosen, status=status_of(form))

    ready = confirmation.prepare(campaign, seen := posted.get("seen", ""))

    def confirm() -> None:
        done = confirmation.confirm(campaign, request.user, seen, chosen, form.cleaned_data["note"], ready)
        if done.changes_nothing:
            messages.info(request, _("The rules have not changed, so there is no new version."))
        elif done.words_alone:
            messages.success(request, _("The new wording is on every sheet."))
        else:
            messages.success(request, _("The new rules now apply."))

    try:
        act_once(request, confirm)
    except Refused as refusal:
        return _page(request, id, form, chosen, refusal=refusal, status=refusal.status)
    if campaign.solo and len(cast := campaign.characters.all()[:2]) == 1:
        return redirect("character" if cast[0].approved else "builder", cast[0].id)
    return redirect("campaigns:settings", id)


def _page(
    request: SignedInRequest,
    id: str,
    form: NoteForm | None = None,
    chosen: Mapping[str, str] | None = None,
    everyone: str = "",
    refusal: Refused | None = None,
    status: int = 200,
) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    context: dict[str, object] = {"campaign": campaign, "refusal": refusal, "previewing": True}
    try:
        found = impact.preview(campaign)
    except Refused as fault:
        context["fault"] = fault.message
        return render(request, "characters/rule_changes/preview.html", context, status=status)
    query, options = request.POST.get("q", "").strip(), cache(_option)
    matches = matching(found.cases, query, lambda case: name_and_player(case.character))
    number = request.POST.get("page", request.POST.get("at")) if query == request.POST.get("shown", "") else 1
    page, choices = Paginator(matches, PAGE).get_page(number), dict(chosen or {})
    if everyone:
        choices |= {case.character.id: everyone for case in matches}
    for case in found.cases:
        # Someone who builds alone is changing the rules for the sake of their draft.
        usual = REPRICE if campaign.solo and not case.approved else KEEP
        choices[case.character.id] = case.nearest(choices.get(case.character.id, usual))
    rows = [
        (case, choices[case.character.id], [(each, *options(each, *_situation(case))) for each in case.choices])
        for case in page
    ]
    elsewhere = {case.character.id for case in found.cases} - {case.character.id for case in page}
    tally = Counter(choices[id] for id in elsewhere)
    patched = {*found.choices.house_rules.get("traits", ()), *campaign.current_version().house_rules.get("traits", ())}
    context |= {
        "preview": found,
        "rows": rows,
        "page": page,
        "query": query,
        "searchable": len(found.cases) > GLANCE,
        "kept": " ".join(f"{FIELD}{id}:{choices[id]}" for id in sorted(elsewhere) if choices[id] != KEEP),
        "elsewhere": dict(tally),
        # Choices that were made before the rules or a character changed must be refused, on whichever page.
        "seen": request.POST.get("seen", "") if "page" in request.POST else found.token,
        "changes": list(_changes(found, patched)),
        "upgraded": upgrades.pack_has_changed(campaign),
        "form": form or NoteForm(initial={"note": found.proposal.note}),
    }
    return render(request, "characters/rule_changes/preview.html", context, status=status)


def _changes(found: impact.Preview, patched: set[str]) -> Iterator[str]:
    """Entries whose descriptions were reworded share one line."""
    changes = list(compared(found.old, found.new, patched))
    yield from (change.text for change in changes if not change.wording)
    if names := [found.new.entries[change.id].name for change in changes if change.wording]:
        yield _("New wording for %(entries)s.") % {"entries": joined(names)}


def _situation(case: Case) -> tuple[bool, ...]:
    draft = case.draft is not None
    return (
        bool(case.approved),
        case.waiting,
        draft,
        case.submittable,
        case.character.npc,
        bool(case.later),
        case.reopened,
    )


def _option(
    choice: str, approved: bool, waiting: bool, draft: bool, submittable: bool, npc: bool, later: bool, reopened: bool
) -> tuple[str, str]:
    """A choice's name, and what comes of it."""
    resubmitted = (
        _("The submission stays in your queue, at the new prices.")
        if submittable
        else _("The submission would break a rule, so it is returned to the player.")
    )
    if approved and choice == KEEP and reopened:
        return _("Keep as approved"), _("Nothing changes yet. It has been reopened, so its rework pays the new prices.")
    if approved and choice == KEEP and later:
        return _("Keep as approved"), _(
            "Nothing changes yet. These changes are made at its next advance, with no charge or refund:"
        )
    if approved and choice == KEEP:
        return _("Keep as approved"), _("Nothing changes. It can still advance, under the new rules.")
    if approved and choice == REPRICE:
        return _("Reprice"), " ".join([_("As shown, with an entry in the ledger."), *[resubmitted] * waiting])
    if approved and choice == REOPEN:
        rework = _(
            "The player rebuilds it and keeps what it has earned. This sheet applies until you approve the new one."
        )
        return _("Reopen for the player"), " ".join([rework, *[_("Its unapproved changes are set aside.")] * draft])
    if waiting:
        return {
            KEEP: (_("Keep as submitted"), _("You can still approve it at the old prices.")),
            REPRICE: (_("Reprice"), resubmitted),
            REOPEN: (_("Return to the player"), _("It becomes a draft under the new rules, as shown.")),
        }[choice]
    if choice == KEEP:
        then = _("You can move it later, in the builder.") if npc else _("The player must move it before submitting.")
        return _("Leave on the old rules"), then
    return _("Move to the new rules"), _("As shown. Nothing is removed: what breaks a rule is flagged.")


@require_POST
def unlock(request: SignedInRequest, id: str) -> HttpResponse:
    character, wanted = access.character_for(request.user, id, gm=True), "unlock" in request.POST
    unlocks.set_unlocked(character, request.user, request.POST.get("unlock" if wanted else "lock", ""), wanted)
    text = _("It is now available to %(name)s.") if wanted else _("It is no longer available to %(name)s.")
    messages.success(request, text % {"name": character.name})
    return redirect("gm_tools", character.id)
