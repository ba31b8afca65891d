"""Who may see or change a character. Every view starts here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns import clock, read_only, visits
from campaigns.access import GMS_ONLY, campaign_for
from campaigns.models import Look
from characters import raw_queries, sheets
from characters.cast import loans
from characters.factions import access
from characters.models import CampaignKit, Character, Face, Faction, Note, Revision, Sharing, Standing
from characters.questions import answers
from rules.engine import PublicSheet, Sheet
from rules.engine.character.answers import Answer

Viewer = User | AnonymousUser


@dataclass(frozen=True)
class Behind:
    """Whose a face is, for that character's owner and GMs."""

    id: str
    name: str
    settings_url: str
    private: bool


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
    look: Look  # The campaign's own.
    approved: bool
    standing: str
    sharing: str
    sheet: PublicSheet | None  # None unless the full sheet is shared.
    answers: Sequence[Answer] = ()  # Those for the group. A share link has none.
    by_link: bool = False  # The viewer holds its share link.
    preview: bool = False  # The owner or a GM is looking as another player would.
    behind: Behind | None = None  # Only in the preview of a face.


@dataclass(frozen=True)
class FullView:
    character: Character
    sheet: Sheet
    lent: bool = False  # The viewer is its helper, who may see the sheet and nothing else.
    by_link: bool = False  # The viewer holds its claim link, and may be no member.

    @property
    def answers(self) -> list[Answer]:
        """A helper is not one of the two players of a private tie, and a link names no other character."""
        ties = [] if self.by_link else answers.tie_answers(self.character, private=not self.lent)
        return [*self.character.answered, *ties]


def character_for(user: Viewer, id: str, *, edit: bool = False, gm: bool = False, share: bool = False) -> Character:
    """The character, for its owner and its GMs alone. `edit` asks to build it, and `gm` to rule on it.

    `share` asks to choose who sees it.
    """
    character = _character_or_face(user, id)
    if isinstance(character, Face) and _is_insider(character.character):
        raise Http404
    # A face is refused in the same words as any character that is not the user's.
    if isinstance(character, Face) or not _is_insider(character):
        raise PermissionDenied(_("Only this character's player and the GMs can do that."))
    if gm and not character.viewed_by_gm:
        raise PermissionDenied(GMS_ONLY)
    if share and not may_share(character):
        raise PermissionDenied(_("Only this character's player can choose who sees it."))
    if edit and not character.editable:
        if character.campaign.archived_at:
            raise read_only.Archived
        if character.mine:
            raise PermissionDenied(_("You are no longer in this campaign. You can still read or copy the character."))
        raise PermissionDenied(_("Only this character's player can change it."))
    return character


def may_share(character: Character) -> bool:
    """Its owner, even one who has left the campaign, or a GM if it has no owner."""
    return character.mine or (character.viewed_by_gm and character.owner_id is None)


def revision_for(user: Viewer, id: str, *, gm: bool = False) -> Revision:
    """A revision, for the character's owner and GMs. Nobody else learns that it exists."""
    revision = Revision.objects.select_related("submitted_by", "decided_by").filter(id=id).first()
    if revision is None or not _is_insider(character := _known_to(user, revision.character_id)):
        raise Http404
    if gm and not character.viewed_by_gm:
        raise PermissionDenied(GMS_ONLY)
    revision.character = character
    return revision


def faction_for(user: User, id: str, *, gm: bool = False) -> Faction:
    """A faction, with the user's role on its campaign. A secret or removed one is not found, rather than refused."""
    if not (faction := Faction.objects.filter(id=id).first()):
        raise Http404
    faction.campaign = campaign_for(user, faction.campaign_id)
    if not (faction.campaign.viewed_by_gm or access.known_to(user, faction.campaign).filter(id=id).exists()):
        raise Http404
    if gm and not faction.campaign.viewed_by_gm:
        raise PermissionDenied(GMS_ONLY)
    return faction


def note_to_change(user: User, id: str) -> Note:
    """A note, for the GMs. Nobody else finds one at its own address; `characters.notes.access` says who reads it."""
    note = Note.objects.select_related("character", "faction").filter(id=id).first()
    about = note and (note.character or note.faction)
    if not note or not about or not campaign_for(user, about.campaign_id).viewed_by_gm:
        raise Http404
    return note


def kit_to_change(user: User, id: str) -> CampaignKit:
    """A campaign's own kit, for the GMs. Players meet it only in the builder, without its secret lines."""
    if not (kit := CampaignKit.objects.filter(id=id).first()):
        raise Http404
    kit.campaign = campaign_for(user, kit.campaign_id)
    if not kit.campaign.viewed_by_gm:
        raise Http404
    return kit


def view_for(user: Viewer, id: str, as_player: bool = False) -> FullView | PublicView:
    character = _character_or_face(user, id)
    if isinstance(character, Face):
        return _preview(character) if _is_insider(character.character) else _met(character, character.sharing)
    if _is_insider(character) and not as_player:
        return FullView(character, sheets.sheet_in_play(character))
    if not _is_insider(character):
        if _is_helper(user, character):
            return FullView(character, loans.lent_sheet(character), lent=True)
        if _is_at_their_desk(character):
            return _public(character, Sharing.SHEET)
    sharing = Sharing.PRIVATE if character.archived_at else character.sharing
    return _public(character, sharing, preview=_is_insider(character))


def view_by_link(token: str) -> PublicView:
    """A link shows the full public sheet, whatever the group sees. The group's answers are not for its holder."""
    character = _linked(token)
    clock.follow((character.character if isinstance(character, Face) else character).campaign)
    view = _met(character, Sharing.SHEET) if isinstance(character, Face) else _public(character, Sharing.SHEET)
    return replace(view, answers=(), by_link=True)


def portrait_owner(user: Viewer, id: str) -> str:
    """The id of a character or face whose portrait this user may see."""
    return _character_or_face(user, id).id


def portrait_owner_by_link(token: str) -> str:
    return _linked(token).id


def _linked(token: str) -> Character | Face:
    characters = Character.objects.select_related("campaign", "owner")
    if character := characters.filter(link_token=token, archived_at=None).first():
        return character
    face = Face.objects.select_related("character__campaign").filter(link_token=token).first()
    if not face or not face.present:
        raise Http404
    return face


def _seated(user: Viewer, id: str) -> Character | None:
    """The character, with its campaign, its owner and the user's role."""
    if not isinstance(user, User) or not (character := raw_queries.with_role(id, user)):
        return None
    character.mine = character.owner_id == user.pk
    character.campaign.role = character.role
    clock.follow(character.campaign)
    if character.role:
        visits.notice(character.campaign, user.pk, character.last_visit)
    return character


def _known_to(user: Viewer, id: str) -> Character:
    if isinstance(found := _character_or_face(user, id), Face):
        raise Http404
    return found


def _character_or_face(user: Viewer, id: str) -> Character | Face:
    """Whichever has this id, if the user may know that it exists."""
    face, character = None, _seated(user, id)
    if not character and (face := Face.objects.filter(id=id).first()):
        character = _seated(user, face.character_id)
    if not character:
        raise Http404
    if face:
        face.character = character
    known = _is_insider(character) or _is_shown(user, character, face)
    if not known or (face and not face.present):
        raise Http404
    read_only.refuse_change(character.campaign)
    return face or character


def _is_shown(user: Viewer, character: Character, face: Face | None) -> bool:
    if not isinstance(user, User) or not character.role:
        return False
    # A face follows its own setting alone: to follow its character's faction, loan or archiving would say whose it is.
    if face:
        return face.sharing != Sharing.PRIVATE
    if character.archived_at:
        return False
    if character.sharing != Sharing.PRIVATE and (
        not character.circle_id or access.joined_by(user).filter(id=character.circle_id).exists()
    ):
        return True
    return _is_helper(user, character) or _is_at_their_desk(character)


def _is_helper(user: Viewer, character: Character) -> bool:
    return bool(character.role) and character.helper_on(clock.today(character.campaign)) == user.pk


def _is_at_their_desk(character: Character) -> bool:
    staff = character.campaign.viewed_by_staff
    return staff and Character.objects.filter(Character.at_the_desk(), id=character.id).exists()


def _is_insider(character: Character) -> bool:
    return character.mine or character.viewed_by_gm


def _public(character: Character, sharing: str, preview: bool = False) -> PublicView:
    return PublicView(
        id=character.id,
        name=character.name,
        description=character.description,
        portrait_tag=character.portrait_tag,
        player=character.player,
        campaign_id=character.campaign_id,
        campaign_name="" if character.campaign.solo else character.campaign.name,
        rules_id=character.campaign.rules_id,
        look=character.campaign.look,
        # An NPC is not labelled as one, so that an alternate identity looks no different.
        approved=character.approved or character.npc,
        standing=character.standing,
        sharing=sharing,
        sheet=sheets.public_sheet(character) if sharing == Sharing.SHEET else None,
        answers=answers.readable(character, private=False),
        preview=preview,
    )


def _met(face: Face, sharing: str) -> PublicView:
    """A face says nothing of its owner: not the player, nor a draft's or a retirement's mark, which would match."""
    character = face.character
    shown = sharing == Sharing.SHEET and (character.approved or character.npc)
    sheet = sheets.sheet_in_force(character).parts[face.part].public() if shown else None
    if sheet:
        sheet.name = face.name  # What its player calls it in the builder may say whose it is.
    return PublicView(
        id=face.id,
        name=face.name,
        description=face.description,
        portrait_tag=face.portrait_tag,
        player="",
        campaign_id=character.campaign_id,
        campaign_name="" if character.campaign.solo else character.campaign.name,
        rules_id=character.campaign.rules_id,
        look=character.campaign.look,
        approved=True,
        standing=Standing.ACTIVE,
        sharing=sharing,
        sheet=sheet,
        answers=answers.of_face(face),
    )


def _preview(face: Face) -> PublicView:
    private = face.sharing == Sharing.PRIVATE
    behind = Behind(face.character_id, face.character.name, face.settings_url, private)
    return replace(_met(face, Sharing.SHEET if private else face.sharing), preview=True, behind=behind)
