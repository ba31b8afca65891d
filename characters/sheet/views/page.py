"""A character's sheet and portrait, for its player, the GMs, its group and whoever has its link."""

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import get_conditional_response
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.notifications import reads_news_later
from accounts.sessions import SignedInRequest
from characters import access
from characters.cast import loans
from characters.corrections import waivers
from characters.look import palette
from characters.models import Character, Decision, FacePortrait, Portrait, Review
from characters.questions import answers
from characters.sheet.link_previews import preview_of
from rules.engine.sheet.pools import shown_pools
from rules.pinning import pinned
from web.links import url

# How long a browser may go on showing a portrait after its viewer has lost the right to it.
PORTRAIT_SECONDS = 300
UNLISTED = "noindex, nofollow"
# A longer description follows the STATs, so that they fit on a phone's first screen.
MAX_BESIDE_PORTRAIT = 100


@reads_news_later
@require_safe
def sheet(request: SignedInRequest, id: str) -> HttpResponse:
    view = access.view_for(request.user, id, as_player=request.GET.get("as") == "player")
    if isinstance(view, access.PublicView):
        return render(request, "characters/sheet/public.html", {**masthead(view), **_addresses(view.id)})
    character = view.character
    sent = character.revisions.exclude(decision=Decision.WITHDRAWN) if character.review != Review.NONE else None
    context = {
        **masthead(view),
        **_addresses(character.id),
        "character": character,
        "has_private_answers": any(not each.get("group") for each in character.answers.values()),
        "revision": None if sent is None else sent.only("character", "number", "comment").order_by("-number").first(),
    }
    if view.lent:
        return render(request, "characters/cast/lent_sheet.html", context)
    pools = shown_pools(view.sheet)
    context |= {
        "pools": pools,
        "unspent": [pool for pool in pools if pool.left > 0],
        "problems": [problem for problem in view.sheet.problems if not problem.flag],
        "waived": waivers.named(character),
        "helper": loans.helper_of(character),
        "file_url": url("export_character", character.id),
        "link_faces": True,
    }
    return render(request, "characters/sheet/full.html", context)


@login_not_required
@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    view = access.view_by_link(token)
    context = masthead(view)
    context |= {
        "token": token,
        "link_preview": preview_of(view, str(context["game_name"]), token),
        "pdf_url": reverse("shared_pdf", args=[token]),
        "text_url": reverse("shared_text", args=[token]),
        "portrait_url": reverse("shared_portrait", args=[token]),
    }
    response = render(request, "characters/sheet/public.html", context)
    response["X-Robots-Tag"] = UNLISTED
    return response


def _addresses(id: str) -> dict[str, str]:
    routes = {
        "pdf_url": "sheet_pdf",
        "print_url": "print_choices",
        "text_url": "sheet_text",
        "portrait_url": "portrait",
    }
    return {name: url(route, id) for name, route in routes.items()}


def masthead(view: access.FullView | access.PublicView) -> dict[str, object]:
    """The context that every page of a sheet has."""
    who: Character | access.PublicView
    if isinstance(view, access.PublicView):
        who, campaign_name, brand = view, view.campaign_name, view.look
        rules = view.sheet.rules if view.sheet else pinned(view.rules_id)
    else:
        who, rules = view.character, view.sheet.rules
        campaign_name, brand = "" if who.campaign.solo else who.campaign.name, who.campaign.look
    short = len(who.description) <= MAX_BESIDE_PORTRAIT and "\n" not in who.description
    return {
        "short_description" if short else "long_description": who.description,
        "who": who,
        "about": answers.about(view.answers, who if isinstance(who, Character) else None),
        "sheet": view.sheet,
        "look": rules.game.look,
        "brand": brand,
        "game_name": rules.name,
        "campaign_name": campaign_name,
    }


@login_not_required
@require_safe
def portrait(request: HttpRequest, id: str) -> HttpResponse:
    return picture(request, access.portrait_owner(request.user, id))


@login_not_required
@require_safe
def shared_portrait(request: HttpRequest, token: str) -> HttpResponse:
    return picture(request, access.portrait_owner_by_link(token))


def picture(request: HttpRequest, id: str) -> HttpResponse:
    size = "thumbnail" if request.GET.get("size") == "small" else "image"
    found = Portrait.objects.filter(character_id=id).values_list(size, "character__portrait_tag").first()
    found = found or FacePortrait.objects.filter(face_id=id).values_list(size, "face__portrait_tag").first()
    if found is None:
        raise Http404
    etag = f'"{found[1]}-{size}"'
    headers = {"ETag": etag, "Cache-Control": f"private, max-age={PORTRAIT_SECONDS}", "X-Robots-Tag": UNLISTED}
    response = HttpResponse(bytes(found[0]), content_type="image/jpeg", headers=headers)
    return get_conditional_response(request, etag, response=response) or response


@login_not_required
@require_safe
@cache_control(public=True, max_age=365 * 24 * 60 * 60, immutable=True)
def accent(request: HttpRequest, colour: str) -> HttpResponse:
    """A colour as a style sheet, because the content security policy allows no inline style.

    A game's is for its sheets. A campaign's is for the whole page, and outranks the game's.
    """
    rules = palette.style_sheet(f"#{colour}") if "campaign" in request.GET else f".sheet {{ --game: #{colour}; }}\n"
    return HttpResponse(rules, content_type="text/css")
