"""What a campaign prints for the table: badges, cards, envelopes and its game's handouts."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from campaigns.models import Campaign
from characters import sheets
from play import tools
from play.envelopes.models import Envelope
from play.workshops import appraisals
from play.workshops.access import design_of, maker_for
from printing.badges.codes import MOST_CODES
from printing.badges.wearers import badges_of, cipher_of, in_order
from printing.branding import brand_of
from printing.forms import CodesForm, EnvelopeForm
from printing.game_extras import aids_of, gear_of
from printing.jobs import services
from printing.jobs.kinds import BADGE, ITEMS
from printing.jobs.selection import in_play
from printing.models import Selection
from printing.pdf import cards
from printing.pdf.content import Content, Printable, branding
from printing.pdf.handouts import Handouts
from printing.pdf.text import one_line, shortened
from printing.views.responses import paper_in, pdf_response
from rules.engine import Rules
from rules.engine.collation import by_name
from rules.engine.play_schemas.printing import Table
from rules.engine.table.cheat_sheet import cheat_sheet_tables
from rules.games import tabletop_under
from rules.pinning import pinned
from web.addresses import site_address
from web.forms import status_of
from web.refusals import Refused

# More than this is a job for the background worker.
MOST_CHARACTERS, MOST_CARDS = 80, 2 * cards.AT_ONCE
LONGEST_FACT = 200


def _handouts(request: SignedInRequest, campaign: Campaign) -> Handouts:
    name = "" if campaign.solo else campaign.name
    return Handouts(pinned(campaign.rules_id), paper_in(request), name, brand_of(campaign.look))


@require_safe
def blank_sheet(request: SignedInRequest, id: str) -> HttpResponse:
    handouts = _handouts(request, campaign_for(request.user, id))
    return pdf_response(handouts.blank_sheet(), handouts.rules.name, "blank-sheet")


def _cheat_sheet_of(rules: Rules) -> list[Table]:
    if not (tables := cheat_sheet_tables(tabletop_under(rules))):
        raise Refused(_("This game has no cheat sheet."))
    return tables


@require_safe
def cheat_sheet(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id)
    rules = pinned(campaign.rules_id)
    context = {"campaign": campaign, "rules": rules, "tables": _cheat_sheet_of(rules)}
    return render(request, "printing/cheat_sheet.html", context)


@require_safe
def cheat_sheet_pdf(request: SignedInRequest, id: str) -> HttpResponse:
    handouts = _handouts(request, campaign_for(request.user, id))
    return pdf_response(handouts.cheat_sheet(_cheat_sheet_of(handouts.rules)), handouts.rules.name, "cheat-sheet")


@require_safe
def initiative(request: SignedInRequest, id: str) -> HttpResponse:
    handouts = _handouts(request, campaign_for(request.user, id))
    if not (tracker := aids_of(handouts.rules).initiative):
        raise Refused(_("This game has no initiative tracker."))
    return pdf_response(handouts.initiative(tracker), handouts.rules.name, "initiative")


@require_http_methods(["GET", "HEAD", "POST"])
def envelope(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    form = EnvelopeForm(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        context = {"campaign": campaign, "form": form}
        return render(request, "printing/envelope.html", context, status=status_of(form))
    typed = form.cleaned_data | {"contents": form.cleaned_data["contents"] or _("Nothing happens. Carry on.")}
    return pdf_response(_handouts(request, campaign).envelope(**typed), typed["holder"], "envelope")


@require_safe
def stored_envelope(request: SignedInRequest, id: str, envelope: str) -> HttpResponse:
    campaign = tools.campaign_using("envelopes", request.user, id)
    found = get_object_or_404(Envelope, campaign=campaign, id=envelope)
    holder = dict(found.copies.values_list("id", "character__name")).get(request.GET.get("for", ""), "")
    return pdf_response(_handouts(request, campaign).envelope(found.label, found.contents, holder), holder, "envelope")


def _as_job(request: SignedInRequest, campaign: Campaign, layout: str, codes: dict[str, str]) -> HttpResponse:
    everyone = {"episode": None, "selection": Selection.IN_PLAY, "only_changed": False, "double_sided": False}
    job = services.order(campaign, site_address(), layout=layout, codes=codes, paper=paper_in(request), **everyone)
    return redirect(job)


@require_safe
def items(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    game, found = pinned(campaign.rules_id).game, list[Content]()
    holders = list(in_play(campaign).filter(belongings__has_key="items").order_by("id")[: MOST_CHARACTERS + 1])
    if len(holders) > MOST_CHARACTERS:
        return _as_job(request, campaign, ITEMS, {})
    for each in by_name(holders):
        holder = Printable(game=game, name=each.name, sheet=sheets.sheet_in_play(each), brand=brand_of(campaign.look))
        if len(found) + len(cards.items_of(holder)) > MOST_CARDS:
            return _as_job(request, campaign, ITEMS, {})
        found += cards.cards_of_items([holder], gear_of(game.id))
    if not found:
        raise Refused(_("Nobody in play holds an item, so there are no cards to print."))
    return pdf_response(cards.set_cards(found, _("Item cards"), paper_in(request)), campaign.name, "items")


@require_safe
def codes(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    return _codes_page(request, campaign, CodesForm(pinned(campaign.gm_rules_id)))


def _codes_page(request: SignedInRequest, campaign: Campaign, form: CodesForm) -> HttpResponse:
    context = {"campaign": campaign, "form": form, "chosen": request.GET.getlist("code"), "most": MOST_CODES}
    return render(request, "printing/badges.html", context, status=status_of(form))


@require_safe
def badges(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    form = CodesForm(pinned(campaign.gm_rules_id), request.GET)
    if not form.is_valid():
        return _codes_page(request, campaign, form)
    cipher = cipher_of(campaign, form.cleaned_data["code"])
    if "key" in request.GET:
        return pdf_response(_handouts(request, campaign).badge_key(cipher), campaign.name, "badge-key")
    if not (wearers := list(in_play(campaign)[: MOST_CHARACTERS + 1])):
        raise Refused(_("No approved character is in play, so there are no badges to print."))
    if len(wearers) > MOST_CHARACTERS:
        return _as_job(request, campaign, BADGE, form.cleaned_data["code"])
    found = in_order(card for each in wearers for card in badges_of(each, cipher))
    printed = cards.set_cards(found, _("Name badges"), paper_in(request), brand_of(campaign.look).logo)
    return pdf_response(printed, campaign.name, "badges")


@require_safe
def card(request: SignedInRequest, id: str, design: str) -> HttpResponse:
    """An approved design's card. It needs no inventory, so it prints while money and items are switched off."""
    found = design_of(maker_for(request.user, id), design)
    if not found.approved:
        raise Refused(_("A design has a card once it is approved."))
    bench, appraisal = appraisals.bench_of(found.character), found.appraisal
    facts = (*appraisal.facts, *appraisals.progress_of(bench, found).facts)
    content = branding(bench.rules.game, brand_of(found.character.campaign.look)) | {
        "kind": "item",
        "name": one_line(found.name),
        "bonuses": "",
        "paragraphs": [line for text in (appraisal.text, found.description) for line in cards.card_lines(text)],
        "facts": [(one_line(name), one_line(shortened(text, LONGEST_FACT))) for name, text in facts],
        "caption": cards.caption_for(found.character.name, found.secret),
    }
    return pdf_response(cards.set_cards([content], _("Item cards"), paper_in(request)), found.name, "card")
