"""What a job can print."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

PACK, BADGE, ITEMS = "pack", "badge", "items"


class Kind(NamedTuple):
    name: "StrOrPromise"
    layout: str
    public: bool = False  # It shows nothing secret, so no secret change calls for a new one.
    shared_pages: bool = False  # Several characters go on one page.
    # How many characters are read and set in one step.
    chunk: int = 16


KINDS = {
    PACK: Kind(_("Check-in pack"), "sheet", chunk=20),
    "sheet": Kind(_("Full sheets"), "sheet", chunk=20),
    "summary": Kind(_("Summaries"), "summary", public=True),
    "pocket": Kind(_("Pocket sheets"), "pocket"),
    "booklet": Kind(_("Ability booklets"), "booklet"),
    BADGE: Kind(_("Name badges"), "badge", public=True, shared_pages=True, chunk=120),
    ITEMS: Kind(_("Item cards"), "items", shared_pages=True, chunk=32),
}
