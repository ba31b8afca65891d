"""The links to starting money and to gear, on pages that need no season feature."""

from django.http import HttpRequest
from django.template.loader import render_to_string

from campaigns.models import Campaign
from characters.gear.outfits import terms_of
from characters.models import Character
from rules.engine.play_schemas.money import sum_text

PANELS = "play/goods/panels.html"


def starting_money_link(request: HttpRequest, character: Character) -> str:
    shown = character.viewed_by_gm and not character.npc
    return render_to_string(f"{PANELS}#starting_money_link", {"character": character}) if shown else ""


def starting_money_card(request: HttpRequest, campaign: Campaign) -> str:
    terms = terms_of(campaign)
    purse = "" if terms.purse is None else sum_text(terms.currency, terms.purse)
    context = {"campaign": campaign, "purse": purse, "assumed": terms.assumed}
    return render_to_string(f"{PANELS}#starting_money_card", context)


def change_gear_link(request: HttpRequest, character: Character) -> str:
    """With the feature on, the Play tab has all of this and more."""
    may = character.approved and character.role and (character.viewed_by_gm or character.has_gear)
    shown = may and "goods" not in character.campaign.features
    return render_to_string(f"{PANELS}#change_gear_link", {"character": character}) if shown else ""
