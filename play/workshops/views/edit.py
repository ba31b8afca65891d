"""The page on which a design is drawn up. Any POST that is not a save only works out the figures."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from play.workshops import appraisals, registry, services
from play.workshops.access import design_of, maker_for, may_change
from play.workshops.forms import AboutForm
from play.workshops.models import Design
from rules.pinning import pinned
from web.forms import seen_in
from web.refusals import Refused, Stale

SAVE, SEND = "save", "send"


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: SignedInRequest, id: str, workshop: str) -> HttpResponse:
    """`?like=ID` starts from a copy of another of the character's designs."""
    character = maker_for(request.user, id, edit=True)
    design = Design(character=character, workshop=workshop)
    if like := request.GET.get("like"):
        model = design_of(character, like)
        design.name, design.description, design.secret = model.name, model.description, model.secret
        design.choices = model.choices
    return _draw(request, design, saved=False)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: SignedInRequest, id: str, design: str) -> HttpResponse:
    found = design_of(maker_for(request.user, id), design)
    if found.approved and request.method != "POST":
        return redirect(found)
    if not (may_change(found) or found.approved):
        raise PermissionDenied(_("A GM can change a design only while it is waiting for them."))
    return _draw(request, found, saved=True)


def _draw(request: SignedInRequest, design: Design, saved: bool) -> HttpResponse:
    bench, posted = appraisals.bench_of(design.character), request.POST if request.method == "POST" else None
    if not (workshop := registry.offered(bench.play, bench.rules).get(design.workshop)):
        raise Http404
    form = workshop.form(bench, (design.choices or None) if posted is None else posted)
    about = AboutForm(posted, initial={name: getattr(design, name) for name in AboutForm.base_fields})
    seen, do = design.version if posted is None else seen_in(request), request.POST.get("do")
    refusal, status = "", 200

    def save() -> str:
        services.save(design, request.user, seen, form.cleaned_data, **about.cleaned_data)
        if do == SEND and not design.character.self_approved:
            services.submit(design, request.user, design.version)
        messages.success(request, _("Sent to the GM.") if do == SEND else _("The design is saved."))
        return design.get_absolute_url()

    if do not in (SAVE, SEND):
        about.errors.clear()  # The name can wait until the design is saved.
    elif all([form.is_valid(), about.is_valid()]):
        try:
            return redirect(act_once(request, save))
        except Refused as refused:
            refusal, status = _("Nothing was saved. %(why)s") % {"why": refused.message}, refused.status
            if isinstance(refused, Stale) and not design.approved:
                refusal = _("This design was changed elsewhere. Save again to replace that change.")
                seen = design.version
    else:
        refusal, status = _("Nothing was saved. Correct the marked fields below."), Refused.status
    context = {
        "rules": pinned(design.character.campaign.rules_id),
        "character": design.character,
        "design": design if saved else None,
        "workshop": workshop,
        "form": form,
        "about": about,
        "seen": seen,
        "refusal": refusal,
        "appraisal": appraisals.appraise(form) if form.is_bound else None,
    }
    template = "preview" if request.htmx else "edit"
    return render(request, f"play/workshops/{template}.html", context, status=status)
