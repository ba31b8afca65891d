"""Assigning players to characters. Each write takes the campaign's lock first, so that nobody leaves during it."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.ids import random_token
from accounts.models import User
from accounts.notifications import clear, lead_home, notify
from campaigns.invitations import is_barred
from campaigns.locks import lock_campaign
from campaigns.models import NAME_LIMIT, Campaign, Role
from characters import hooks
from characters.cast import claim_links
from characters.cast.player_names import same_person
from characters.conversation import marks
from characters.create import services
from characters.locks import lock
from characters.models import Character, Revision
from characters.questions import ties
from characters.review import approval
from characters.sheet import authorship
from web.refusals import Refused, Stale

CLAIM_FIELDS = ("claim_token", "short_claim_token")


class Recasting(NamedTuple):
    """Both are billings: a member as “@username”, anyone else by name, and nobody as nothing."""

    seen: str
    wanted: str
    another: bool = False  # The GM says that this is not the person whom it was written for.
    same: bool = False  # The GM says that it is.


class WhoIsIt(Refused):
    """Something depends on whether the new player is the old one, and the GM has not said."""


class RecastRefused(Refused):
    """Nothing was changed. `faults` says why, by character id. `doubts` has the ids of those that are `WhoIsIt`."""

    def __init__(self, faults: dict[str, str], stale: bool, doubts: Collection[str]) -> None:
        correct = _("Nothing was saved. Correct the marked rows, then save again.")
        answer = _("Nothing was saved yet. Answer in the marked rows, then save again.")
        super().__init__(answer if len(doubts) == len(faults) else correct)
        self.faults, self.status = faults, Stale.status if stale else Refused.status
        self.doubts = doubts


def tidy(text: str) -> str:
    return " ".join(text.replace("\0", "").split())


def billing(character: Character) -> str:
    return f"@{character.owner.username}" if character.owner else tidy(character.player_name)


def vacancy_of(character: Character) -> str:
    """The matter of a notification that it needs a player."""
    return f"vacancy:{character.id}"


def members_of(campaign: Campaign) -> dict[str, User]:
    """By billing."""
    return {f"@{member.user.username}": member.user for member in campaign.memberships.select_related("user")}


@transaction.atomic
def write(campaign: Campaign, parts: Sequence[tuple[str, str]]) -> list[Character]:
    """A new draft for each pair of a character's name and a billing."""
    _lock_group(campaign)
    members, written = members_of(campaign), []
    for name, wanted in parts:
        owner, player = _player(wanted, members)
        character = services.create(campaign, None, name)
        _cast(character, owner, player)
        written.append(character)
    return written


@transaction.atomic
def recast(campaign: Campaign, changes: Mapping[str, Recasting]) -> int:
    """All or none, by character id. Gives how many changed hands, which a corrected spelling does not."""
    _lock_group(campaign)
    members, faults, stale, moves, respelled = members_of(campaign), {}, False, [], []
    doubts = set[str]()
    asked = {id: change for id, change in changes.items() if tidy(change.wanted) != tidy(change.seen)}
    for character in campaign.characters.filter(id__in=asked).select_related("owner").order_by("id"):
        lock(character)
        seen, wanted = map(tidy, asked[character.id][:2])
        now = billing(character)
        if now == (wanted.lower() if wanted.startswith("@") else wanted):
            continue
        try:
            _require_castable(character)
            if now != seen:
                words = {"player": now or _("nobody")}
                raise Stale(
                    _("This character was given to %(player)s while you were editing. Save again to replace that.")
                    % words
                )
            _require_no_slip(character.owner, wanted)
            owner, player = _player(wanted, members)
            same = _is_same(character, owner, player, asked[character.id])
            if same and not owner:
                character.player_name = player
                respelled.append(character)
            else:
                moves.append((character, owner, player, same))
        except Refused as refusal:
            faults[character.id], stale = refusal.message, stale or isinstance(refusal, Stale)
            if isinstance(refusal, WhoIsIt):
                doubts.add(character.id)
    if faults:
        raise RecastRefused(faults, stale, doubts)
    Character.objects.bulk_update(respelled, ["player_name"])
    for character in respelled:
        hooks.respelled(character, tidy(asked[character.id].seen))
    for character, owner, player, same in moves:
        words = {"name": character.name, "campaign": campaign.name}
        notify([character.owner_id], _("You no longer play %(name)s in %(campaign)s.") % words, campaign.home_url)
        written_for = "" if asked[character.id].another else character.player_name
        _cast(character, owner, player, as_written=same)
        if owner:
            hooks.claimed(character, owner, written_for)
    return len(moves)


@transaction.atomic
def claim(character: Character, token: str, user: User) -> None:
    """Someone who is already a member keeps the role that they have."""
    campaign = character.campaign
    _lock_group(campaign)
    lock(character)
    if character.owner_id == user.pk:
        return
    if not Character.objects.filter(
        claim_links.opened_by(token), id=character.id, owner=None, archived_at=None
    ).exists():
        raise Stale(_("This link has just been used or revoked. Ask your GM for a new one."))
    if is_barred(campaign, user):
        raise Refused(_("You were removed from this campaign. To come back, ask a GM for a new invitation link."))
    written_for = character.player_name
    campaign.memberships.get_or_create(user=user, defaults={"role": Role.PLAYER})
    pass_on(character, user, as_written=True)
    hooks.claimed(character, user, written_for)
    gms = campaign.memberships.filter(role=Role.GM).exclude(user=user).values_list("user_id", flat=True)
    words = {"player": user, "username": user.username, "name": character.name, "written_for": written_for}
    if written_for:
        text = _("%(player)s (@%(username)s) has claimed %(name)s, written for %(written_for)s.")
    else:
        text = _("%(player)s (@%(username)s) has claimed %(name)s.")
    notify(gms, text % words, character.get_absolute_url())


@transaction.atomic
def open_claim(character: Character, printed: bool = False) -> None:
    """For paper it gets a short code too, which opens what the link does."""
    lock(character)
    _require_castable(character)
    if character.owner_id:
        raise Stale(_("%(name)s has a player with an account, and so cannot be claimed.") % {"name": character})
    character.claim_token = character.claim_token or random_token()
    if printed:
        character.short_claim_token = character.short_claim_token or claim_links.new_code()
    character.save(update_fields=CLAIM_FIELDS)


@transaction.atomic
def revoke_claim(character: Character) -> None:
    lock(character)
    character.claim_token = character.short_claim_token = None
    character.save(update_fields=CLAIM_FIELDS)


@transaction.atomic
def submit_approved(character: Character, by: User, version: int, reason: str = "") -> Revision:
    """A GM who writes a character has nobody to wait for."""
    revision = approval.submit(character, by, version, reason)
    if character.owner_id:
        raise Stale(_("%(name)s has just been given to a player, so nothing was approved.") % {"name": character})
    approval.approve(revision, by)
    return revision


def hand_in(character: Character, by: User, version: int, reason: str) -> Revision:
    """Submits it, and approves it too where nobody else would."""
    send = submit_approved if character.self_approved and not character.owner_id else approval.submit
    return send(character, by, version, reason)


def pass_on(
    character: Character,
    owner: User | None,
    player: str = "",
    claim_token: str | None = None,
    *,
    as_written: bool = False,
) -> None:
    """Every old link dies, and every open builder and profile goes stale. The caller holds the lock.

    `as_written` says that `owner` is the player whom it was written for.
    """
    former = character.owner_id or character.player_name
    if character.owner_id:
        lead_home(character.owner_id, character.get_absolute_url())
    elif owner or player:
        clear(vacancy_of(character))
    if owner and not character.owner_id:
        ties.stop_asking(character)
    authorship.record(character)
    character.owner, character.player_name, character.claim_token = owner, player, claim_token
    character.link_token = character.short_claim_token = None
    character.version += 1
    character.profile_version += 1
    character.save(update_fields=["owner", "player_name", *CLAIM_FIELDS, "link_token", "version", "profile_version"])
    character.faces.update(link_token=None)
    marks.passed_on(character)
    hooks.passed_on(character, former, as_written)


def _cast(character: Character, owner: User | None, player: str, as_written: bool = False) -> None:
    pass_on(character, owner, player, random_token() if player else None, as_written=as_written)
    words = {"name": character.name, "campaign": character.campaign.name}
    notify([character.owner_id], _("You now play %(name)s in %(campaign)s.") % words, character.get_absolute_url())


def _is_same(character: Character, owner: User | None, player: str, change: Recasting) -> bool:
    """Whether the new player is the one with no account whom it was written for. With much at stake, the GM says."""
    name = character.player_name
    possible = bool(name and (owner or player))
    if change.another or (change.same and possible):
        return not change.another
    alike = _goes_by(owner, name) if owner else same_person(name, player)
    stakes = [stake for stake in hooks.stakes_sought(character) if stake]
    if stakes and (not alike or (owner and any(stake.sensitive for stake in stakes))):
        question = _("Is this the same person?") if possible else _("Taking the character from them ends that.")
        raise WhoIsIt(" ".join([*(stake.words for stake in stakes), question]))
    return alike


def _goes_by(user: User, name: str) -> bool:
    return any(same_person(name, own) or same_person(own, name) for own in (str(user), user.username))


def _player(wanted: str, members: Mapping[str, User]) -> tuple[User | None, str]:
    if len(wanted) > NAME_LIMIT:
        raise Refused(_("A player’s name can have at most %(limit)s characters.") % {"limit": NAME_LIMIT})
    if not wanted.startswith("@"):
        return None, wanted
    if wanted.lower() not in members:
        message = _("%(name)s is not a member of this campaign. For someone with no account, leave out the @.")
        raise Refused(message % {"name": wanted})
    return members[wanted.lower()], ""


def _require_no_slip(owner: User | None, wanted: str) -> None:
    if not owner or wanted.startswith("@"):
        return
    if wanted.casefold() in (owner.username.casefold(), tidy(str(owner)).casefold()):
        message = _("Did you mean @%(username)s? Without the @, this would take the character from them.")
        raise Refused(message % {"username": owner.username})


def _require_castable(character: Character) -> None:
    if character.npc:
        raise Refused(str(services.NPCS_NEED_A_GM))
    if character.archived_at:
        raise Stale(_("%(name)s is archived. Restore the character first.") % {"name": character})


def _lock_group(campaign: Campaign) -> None:
    lock_campaign(campaign)
    if campaign.solo:
        raise Refused(_("This campaign is only for building on your own. Start a new campaign to play with others."))
