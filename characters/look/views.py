"""The setting for a campaign's logo, banner and colour, and the pictures themselves."""

from django import forms
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import group_for
from campaigns.models import Campaign
from characters.look import palette, services
from characters.sheet import portraits
from web.forms import require_valid, status_of
from web.refusals import Refused

SAVED = {"logo": _("The logo is saved."), "banner": _("The banner is saved."), "colour": _("The colour is saved.")}
REMOVED = {
    "logo": _("The logo is removed."),
    "banner": _("The banner is removed."),
    "colour": _("The campaign has the usual colours again."),
}
YEAR = 365 * 24 * 60 * 60


class ColourForm(forms.Form):
    colour = forms.RegexField(
        r"^#[0-9a-fA-F]{6}\Z",
        label=_("Colour"),
        strip=True,
        error_messages={"invalid": _("Write # and six digits or letters from a to f, such as #2a6630.")},
    )


@require_http_methods(["GET", "HEAD", "POST"])
def setting(request: SignedInRequest, id: str) -> HttpResponse:
    """Each of the three is a form of its own, named by `part`."""
    campaign, part, refusal = group_for(request.user, id, gm=True), request.POST.get("part", ""), None
    if request.method == "POST":
        if part not in SAVED:
            raise Refused(str(_("Say whether that is the logo, the banner or the colour.")))
        try:
            _save(request, campaign, part)
            return redirect("look", id)
        except Refused as error:
            refusal = error
    context = {
        "campaign": campaign,
        "presets": palette.PRESETS.items(),
        "limits": portraits,
        "errors": {part: refusal.message} if refusal else {},
    }
    return render(request, "characters/look/setting.html", context, status=status_of(refusal))


def _save(request: SignedInRequest, campaign: Campaign, part: str) -> None:
    removing = "remove" in request.POST
    done = (REMOVED if removing else SAVED)[part]
    if part == "colour":
        colour = "" if removing else _colour_in(request)
        act_once(request, lambda: services.set_colour(campaign, request.user, colour), done)
        return
    if not (removing or "picture" in request.FILES):
        raise Refused(str(_("Choose a picture first.")))
    image = None if removing else services.prepared(part, request.FILES.getlist("picture")[0])
    act_once(request, lambda: services.set_picture(campaign, request.user, part, image), done)


def _colour_in(request: HttpRequest) -> str:
    require_valid(form := ColourForm(request.POST))
    return str(form.cleaned_data["colour"]).lower()


@login_not_required
@require_safe
def picture(request: HttpRequest, tag: str) -> HttpResponse:
    """Open to whoever has its tag, as invitations and share links show it to visitors."""
    if not (image := services.image_of(tag)):
        raise Http404
    headers = {"Cache-Control": f"private, max-age={YEAR}, immutable", "X-Robots-Tag": "noindex"}
    return HttpResponse(image, content_type="image/jpeg", headers=headers)
