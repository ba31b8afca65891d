"""Who may see or change a character. Every view starts here."""

from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.db.models import FilteredRelation, Q, QuerySet
from django.http import Http404
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from characters import sheets
from characters.models import Character, Revision, Sharing
from characters.prepared import Prepared, columns, take
from rules.engine import PublicSheet, Sheet

Viewer = User | AnonymousUser


@dataclass(frozen=True)
class PublicView:
    """All that anyone but the owner and the GMs may learn. It has no way back to the character's row."""

    id: str
    name: str
    description: str
    portrait_tag: str
    player: str
    campaign_id: str
    campaign_name: str
    rules_id: str  # The campaign's, which name the game and give its look.
    approved: bool
    standing: str
    sharing: str
    sheet: PublicSheet | None  # None unless the full sheet is shared.
    npc: bool = False
    preview: bool = False  # The owner or a GM is looking as another player would.


@dataclass(frozen=True)
class FullView:
    character: Character
    sheet: Sheet


def character_for(user: Viewer, id: str, *, edit: bool = False, gm: bool = False, share: bool = False) -> Character:
    """The character, for its owner and its GMs alone. `edit` asks to build it, and `gm` to rule on it.

    `share` asks to choose who sees it.
    """
    character = _known_to(user, id)
    if not _is_insider(character):
        raise PermissionDenied(_("Only this character's player and the GMs can do that."))
    if gm and not character.viewed_by_gm:
        raise PermissionDenied(_("Only a GM of this campaign can do that."))
    if share and not may_share(character):
        raise PermissionDenied(_("Only this character's player can choose who sees it."))
    if edit and not character.editable:
        if character.mine:
            raise PermissionDenied(_("You are no longer in this campaign. You can still read or copy the character."))
        raise PermissionDenied(_("Only this character's player can change it."))
    return character


def may_share(character: Character) -> bool:
    """Its owner, even one who has left the campaign, or a GM if it has no owner."""
    return character.mine or character.editable


def revision_for(user: Viewer, id: str, *, gm: bool = False) -> Revision:
    """A revision, for the character's owner and GMs. Nobody else learns that it exists."""
    revision = Revision.objects.select_related("submitted_by", "decided_by").filter(id=id).first()
    if revision is None or not _is_insider(character := _known_to(user, revision.character_id)):
        raise Http404
    if gm and not character.viewed_by_gm:
        raise PermissionDenied(_("Only a GM of this campaign can do that."))
    revision.character = character
    return revision


def view_for(user: Viewer, id: str, as_player: bool = False) -> FullView | PublicView:
    character = _known_to(user, id)
    if _is_insider(character) and not as_player:
        return FullView(character, sheets.sheet_in_force(character))
    sharing = Sharing.PRIVATE if character.archived_at else character.sharing
    return _public(character, sharing, preview=_is_insider(character))


def view_by_link(token: str) -> PublicView:
    """A link shows the full public sheet, whatever the group sees."""
    character = _linked(token)
    return _public(character, Sharing.SHEET)


def portrait_owner(user: Viewer, id: str) -> str:
    """The id of a character whose portrait this user may see."""
    return _known_to(user, id).id


def portrait_owner_by_link(token: str) -> str:
    return _linked(token).id


def _linked(token: str) -> Character:
    try:
        return Character.objects.select_related("campaign", "owner").get(link_token=token, archived_at=None)
    except Character.DoesNotExist:
        raise Http404 from None


def _with_role(user: int, id: str) -> QuerySet[Character, Any]:
    seat = FilteredRelation("campaign__memberships", condition=Q(campaign__memberships__user=user))
    fields = [*columns(Character), *columns(Campaign, "campaign__"), *columns(User, "owner__"), "seat__role"]
    return Character.objects.alias(seat=seat).filter(id=id).values_list(*fields)


_WITH_ROLE = Prepared(_with_role, 1, "id")


def _known_to(user: Viewer, id: str) -> Character:
    """The character, with its campaign and owner, if the user may know that it exists."""
    if not isinstance(user, User) or not (row := _WITH_ROLE.first(user.pk, id)):
        raise Http404
    character, campaign, owner = take(Character, row), take(Campaign, row), take(User, row)
    character.campaign, character.owner, character.role = campaign, owner if owner.pk else None, row[0]
    character.mine = character.owner_id == user.pk
    character.campaign.role = character.role
    shared = character.role and character.sharing != Sharing.PRIVATE and not character.archived_at
    if not (shared or _is_insider(character)):
        raise Http404
    return character


def _is_insider(character: Character) -> bool:
    return character.mine or character.viewed_by_gm


def _public(character: Character, sharing: str, preview: bool = False) -> PublicView:
    return PublicView(
        id=character.id,
        name=character.name,
        description=character.description,
        portrait_tag=character.portrait_tag,
        player=str(character.owner or ""),
        campaign_id=character.campaign_id,
        campaign_name="" if character.campaign.solo else character.campaign.name,
        rules_id=character.campaign.rules_id,
        approved=character.approved,
        standing=character.standing,
        sharing=sharing,
        sheet=sheets.public_sheet(character) if sharing == Sharing.SHEET else None,
        npc=character.npc,
        preview=preview,
    )
