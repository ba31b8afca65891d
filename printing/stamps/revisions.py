"""The revision and QR code on a sheet, and whether that sheet is still current."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from django.core.exceptions import PermissionDenied
from django.db.models import F, QuerySet
from django.http import Http404
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import User
from campaigns.access import campaign_for
from campaigns.models import Campaign
from characters import access, sheets
from characters.access import FullView, PublicView
from characters.models import Character, Face
from printing.models import Stamp
from printing.stamps.snapshot import (
    Change,
    changes,
    digest,
    has_sheet,
    profile_of,
    public_changes,
    public_snapshot,
    whole_snapshot,
)


@dataclass(frozen=True)
class Verdict:
    campaign: Campaign
    subject: str
    name: str
    player: str
    revision: str  # The one on the paper.
    changes: list[Change]
    withheld: bool  # Something has changed, but nothing that staff may read.

    @property
    def current(self) -> bool:
        return not self.changes and not self.withheld


def stamp_of(view: FullView | PublicView) -> Stamp:
    """Not yet saved. A public sheet's depends on nothing but what it shows, so no secret change can move it."""
    stamp = Stamp(public=public_snapshot(view))
    if isinstance(view, FullView):
        stamp.character, stamp.whole = view.character, whole_snapshot(view)
        stamp.subject, stamp.campaign_id = view.character.id, view.character.campaign_id
        step = f"{view.character.position}-"
    else:
        stamp.subject, stamp.campaign_id, step = view.id, view.campaign_id, ""
    said = digest([stamp.subject, step, stamp.public, stamp.whole])
    stamp.id = salted_hmac("printing.stamps", said, algorithm="sha256").hexdigest()[:16]
    stamp.revision = step + stamp.id[:5].upper()
    return stamp


def keep(stamps: Sequence[Stamp]) -> None:
    """Printing the same sheet again writes nothing."""
    known = oldest_first({stamp.campaign_id for stamp in stamps}, [stamp.subject for stamp in stamps])
    last = dict(known.exclude(printed=None).values_list("subject", "id"))
    new = {stamp.id: stamp for stamp in stamps if last.get(stamp.subject) != stamp.id}
    for stamp in new.values():
        stamp.printed = timezone.now()
    Stamp.objects.bulk_create(new.values(), update_conflicts=True, unique_fields=["id"], update_fields=["printed"])


def oldest_first(campaign_ids: Collection[str], subjects: Collection[str]) -> QuerySet[Stamp]:
    stamps = Stamp.objects.filter(campaign__in=campaign_ids, subject__in=subjects)
    return stamps.order_by(F("printed").asc(nulls_first=True), "id")


def check(user: User, code: str) -> Verdict:
    """For the campaign's GMs and staff. Anyone else finds nothing, as for a code that never was."""
    if not (stamp := Stamp.objects.filter(id=code).first()):
        raise Http404
    try:
        campaign = campaign_for(user, stamp.campaign_id, staff=True)
    except PermissionDenied:
        raise Http404 from None
    view = _with_sheet(access.view_for(user, stamp.subject))
    now, who = public_snapshot(view), view.character if isinstance(view, FullView) else view
    if has_sheet(stamp.public) and not has_sheet(now):
        raise Http404
    found, withheld = public_changes(stamp.public, now if has_sheet(stamp.public) else profile_of(now)), False
    if stamp.whole is not None:
        character = Character.objects.select_related("campaign", "owner").get(id=stamp.subject)
        every = changes(stamp.whole, whole_snapshot(FullView(character, sheets.sheet_in_play(character))))
        if campaign.viewed_by_gm or not every:
            found = every
        withheld = bool(every) and not found
    return Verdict(campaign, who.id, who.name, who.player, stamp.revision, found, withheld)


def _with_sheet(view: FullView | PublicView) -> FullView | PublicView:
    """A face's link shows its sheet even when the group sees only a summary, and so does its preview here."""
    if isinstance(view, FullView) or view.sheet or not view.behind:
        return view
    face = Face.objects.select_related("character").get(id=view.id)
    return replace(view, sheet=sheets.sheet_in_force(face.character).parts[face.part].public())
