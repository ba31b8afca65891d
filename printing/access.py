"""What someone may print, given what `characters.access` lets them see."""

from collections.abc import Sequence
from dataclasses import replace

from django.urls import reverse
from django.utils.timezone import localdate

from characters.access import FullView, PublicView
from characters.models import Character, FacePortrait, Portrait
from characters.questions.answers import load_ties
from characters.sheet.story import whole_story
from printing.branding import brand_of
from printing.game_extras import aids_of
from printing.pdf.content import Printable
from printing.stamps import revisions
from printing.stamps.snapshot import note_on
from rules.games import tabletop_under
from rules.pinning import pinned
from web.addresses import site_address, whole_address


def printable(view: FullView | PublicView, layout: str = "sheet") -> Printable:
    return printables([view], site_address(), layout)[0]


def printables(views: Sequence[FullView | PublicView], site: str, layout: str) -> list[Printable]:
    """Each with its portrait and stamp. `site` is the address that the QR codes start with."""
    people = [view.character if isinstance(view, FullView) else view for view in views]
    load_ties(who for who in people if isinstance(who, Character))
    portraits = _portraits({who.id for who in people if who.portrait_tag})
    made = [revisions.stamp_of(view) for view in views]
    if layout != "summary":  # It has no code, and is no sheet to show at the door.
        revisions.keep(made)
    return [
        replace(
            bare(view),
            portrait=portraits.get(stamp.subject),
            revision=stamp.revision,
            date=localdate(timezone=view.character.campaign.zone if isinstance(view, FullView) else None),
            check_url=whole_address(reverse("print_jobs:check", args=[stamp.id]), site),
        )
        for view, stamp in zip(views, made, strict=True)
    ]


def bare(view: FullView | PublicView) -> Printable:
    """With no portrait or stamp, so it writes nothing."""
    if isinstance(view, PublicView):
        rules = view.sheet.rules if view.sheet else pinned(view.rules_id)
        return Printable(
            game=rules.game,
            aids=aids_of(rules),
            tabletop=tabletop_under(rules),
            name=view.name,
            sheet=view.sheet,
            description=view.description,
            answers=view.answers,
            player=view.player,
            campaign=view.campaign_name,
            brand=brand_of(view.look),
            note=note_on(view),
        )
    character, answers = view.character, view.answers
    return Printable(
        game=view.sheet.rules.game,
        aids=aids_of(view.sheet.rules),
        tabletop=tabletop_under(view.sheet.rules),
        name=character.name,
        sheet=view.sheet,
        description=character.description,
        biography=whole_story(character, (each for each in answers if not each.group)),
        answers=answers,
        player=character.player,
        campaign="" if character.campaign.solo else character.campaign.name,
        brand=brand_of(character.campaign.look),
        note=note_on(character),
    )


def _portraits(ids: set[str]) -> dict[str, bytes]:
    found = dict(Portrait.objects.filter(character__in=ids).values_list("character_id", "image"))
    found |= dict(FacePortrait.objects.filter(face__in=ids - found.keys()).values_list("face_id", "image"))
    return {id: bytes(image) for id, image in found.items()}
