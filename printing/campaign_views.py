"""What a campaign prints for the table: badges, item cards, envelopes and its game's handouts."""

from django.contrib.auth.decorators import login_required
from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.refusals import Refused
from campaigns.access import SignedInRequest, campaign_for
from campaigns.models import Campaign
from characters import sheets
from characters.models import Character, Standing
from characters.services.faces import faces_of
from play import tools
from play.envelopes.models import Envelope
from printing import cards
from printing.answering import paper_in, pdf_response
from printing.codes import MOST_CODES, Cipher
from printing.content import Printable
from printing.forms import CodesForm, EnvelopeForm
from printing.handouts import Handouts
from printing.shelved import aids_of, cribs_of, gear_of
from rules.engine.collation import by_name, fold
from rules.pinning import pinned


def _handouts(request: SignedInRequest, campaign: Campaign) -> Handouts:
    return Handouts(pinned(campaign.rules_id), paper_in(request), "" if campaign.solo else campaign.name)


@login_required
@require_safe
def blank_sheet(request: SignedInRequest, id: str) -> HttpResponse:
    handouts = _handouts(request, campaign_for(request.user, id))
    return pdf_response(handouts.blank_sheet(), handouts.rules.name, "blank-sheet")


@login_required
@require_safe
def cheat_sheet(request: SignedInRequest, id: str) -> HttpResponse:
    handouts = _handouts(request, campaign_for(request.user, id))
    if not (aids := aids_of(handouts.rules)).cheat_sheet:
        raise Refused(_("This game has no cheat sheet."))
    return pdf_response(handouts.cheat_sheet(aids, cribs_of(handouts.rules)), handouts.rules.name, "cheat-sheet")


@login_required
@require_safe
def initiative(request: SignedInRequest, id: str) -> HttpResponse:
    handouts = _handouts(request, campaign_for(request.user, id))
    if not (tracker := aids_of(handouts.rules).initiative):
        raise Refused(_("This game has no initiative tracker."))
    return pdf_response(handouts.initiative(tracker), handouts.rules.name, "initiative")


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def envelope(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    form = EnvelopeForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        context = {"campaign": campaign, "form": form}
        return render(request, "printing/envelope.html", context, status=400 if form.is_bound else 200)
    typed = form.cleaned_data | {"contents": form.cleaned_data["contents"] or _("Nothing happens. Carry on.")}
    return pdf_response(_handouts(request, campaign).envelope(**typed), typed["holder"], "envelope")


@login_required
@require_safe
def stored_envelope(request: SignedInRequest, id: str, envelope: str) -> HttpResponse:
    campaign = tools.campaign_using("envelopes", request.user, id)
    found = get_object_or_404(Envelope, campaign=campaign, id=envelope)
    holder = dict(found.copies.values_list("id", "character__name")).get(request.GET.get("for", ""), "")
    return pdf_response(_handouts(request, campaign).envelope(found.label, found.contents, holder), holder, "envelope")


def _in_play(campaign: Campaign) -> QuerySet[Character]:
    approved = Q(position__gt=0) | Q(summary__has_key="npc")
    return campaign.characters.filter(approved, archived_at=None, standing=Standing.ACTIVE).order_by("id")


@login_required
@require_safe
def items(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    game = pinned(campaign.rules_id).game
    holders = [
        Printable(game=game, name=each.name, sheet=sheets.sheet_in_play(each))
        for each in by_name(_in_play(campaign))
        if each.belongings
    ]
    if not any(map(cards.items_of, holders)):
        raise Refused(_("Nobody in play holds an item, so there are no cards to print."))
    return pdf_response(cards.item_cards(holders, gear_of(game.id), paper_in(request)), campaign.name, "items")


@login_required
@require_safe
def codes(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    return _codes_page(request, campaign, CodesForm(pinned(campaign.gm_rules_id)), 200)


def _codes_page(request: SignedInRequest, campaign: Campaign, form: CodesForm, status: int) -> HttpResponse:
    context = {"campaign": campaign, "form": form, "chosen": request.GET.getlist("code"), "most": MOST_CODES}
    return render(request, "printing/badges.html", context, status=status)


@login_required
@require_safe
def badges(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    form = CodesForm(pinned(campaign.gm_rules_id), request.GET)
    if not form.is_valid():
        return _codes_page(request, campaign, form, 400)
    cipher = Cipher(salted_hmac("badge codes", campaign.id, algorithm="sha256").hexdigest(), form.cleaned_data["code"])
    if "key" in request.GET:
        return pdf_response(_handouts(request, campaign).badge_key(cipher), campaign.name, "badge-key")
    if not (wearers := _wearers(campaign, cipher)):
        raise Refused(_("No approved character is in play, so there are no badges to print."))
    return pdf_response(cards.badges(wearers, paper_in(request)), campaign.name, "badges")


def _wearers(campaign: Campaign, cipher: Cipher) -> list[Printable]:
    """An alternate identity has a badge among the rest, whose codes tell of the character behind it."""
    game = pinned(campaign.rules_id).game
    aids, characters = aids_of(pinned(campaign.rules_id)), list(_in_play(campaign))
    held = {each.id: sheets.sheet_in_force(each) for each in characters}
    names = [(each.name, each.id, held[each.id], True) for each in characters]
    faces = (face for each in characters for face in faces_of(each, held[each.id]).values())
    # A face that has never been saved has no lasting id.
    names += [(f.name, f.id if f.created else f.settings_url, held[f.character_id], False) for f in faces]
    return [
        Printable(
            game=game,
            name=name,
            sheet=sheet if own else None,
            campaign="" if campaign.solo else campaign.name,
            aids=aids,
            code=cipher.code(id, sheet),
        )
        for name, id, sheet, own in sorted(names, key=lambda each: (fold(each[0]), each[1]))
    ]
