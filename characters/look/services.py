"""Setting and removing a campaign's logo, banner and colour."""

from typing import IO

from django.db import transaction

from accounts.ids import random_token
from accounts.models import User
from campaigns.locks import lock_as_gm
from campaigns.models import Campaign, Picture
from characters.sheet import portraits

# The largest that each kind of picture is kept at.
SIZES = {"logo": (480, 480), "banner": (1600, 1600)}


def prepared(kind: str, file: IO[bytes]) -> bytes:
    """It is slow, so call it before taking the lock."""
    return portraits.reduced_to(file, SIZES[kind])


@transaction.atomic
def set_picture(campaign: Campaign, by: User, kind: str, image: bytes | None) -> None:
    field, tag = f"{kind}_tag", random_token() if image else ""
    campaign.pictures.filter(tag=getattr(lock_as_gm(campaign, by), field)).delete()
    if image:
        campaign.pictures.create(tag=tag, image=image)
    setattr(campaign, field, tag)
    campaign.save(update_fields=[field])


@transaction.atomic
def set_colour(campaign: Campaign, by: User, colour: str) -> None:
    """With none, the site and the game have their own colours."""
    lock_as_gm(campaign, by)
    campaign.colour = colour
    campaign.save(update_fields=["colour"])


def image_of(tag: str) -> bytes | None:
    """An imported campaign keeps its tags, so the oldest row is taken: no file can replace another group's picture."""
    found = Picture.objects.filter(tag=tag).order_by("id").values_list("image", flat=True).first()
    return bytes(found) if found else None
