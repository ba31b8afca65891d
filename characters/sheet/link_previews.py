"""What a chat or a social site shows for a share link. It is made from the public view, as the link's page is."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from characters.access import PublicView
from web.addresses import whole_address

MAX_DESCRIPTION = 200


class LinkPreview(NamedTuple):
    address: str
    title: str
    description: str
    image: str  # Empty with no portrait. It needs the link's token, and so ends with the link.
    image_alt: str


def preview_of(view: PublicView, game: str, token: str) -> LinkPreview:
    description = " ".join(view.description.split()) or _("A character for %(game)s.") % {"game": game}
    portrait = whole_address(reverse("shared_portrait", args=[token]))
    return LinkPreview(
        address=whole_address(reverse("shared", args=[token])),
        title=view.name,
        description=Truncator(description).chars(MAX_DESCRIPTION),
        image=f"{portrait}?v={view.portrait_tag}" if view.portrait_tag else "",
        image_alt=_("Portrait of %(name)s") % {"name": view.name},
    )
