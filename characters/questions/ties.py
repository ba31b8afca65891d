"""Ties between characters: who may be named, and proposing, agreeing and ending."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.ids import random_id
from accounts.models import User
from accounts.notifications import clear, notify
from campaigns.locks import lock_campaign
from campaigns.models import Campaign, Role
from characters.locks import lock, require_in_play
from characters.models import CampaignQuestion, Character, Face, Tie, TieState
from characters.questions.answers import UNREAD
from characters.review import story_changes
from characters.roster import summaries
from rules.engine.collation import by_name
from web.refusals import Refused, Stale

LIVE = (TieState.WAITING, TieState.AGREED)


def with_both_ends() -> QuerySet[Tie]:
    return Tie.objects.select_related("question", "character", "other", "face").defer(*UNREAD).order_by("created", "id")


def waiting() -> QuerySet[Tie]:
    live = Q(question__removed_at=None, character__archived_at=None, other__archived_at=None)
    return with_both_ends().filter(live, state=TieState.WAITING)


def awaiting(user: User) -> QuerySet[Tie]:
    """Those that wait for this user's reply, in all their campaigns. Each has its `reply_url`."""
    run = Campaign.objects.filter(memberships__user=user, memberships__role=Role.GM)
    theirs = Q(other__owner=user) | Q(other__owner=None, other__campaign__in=run)
    return waiting().filter(theirs, other__campaign__archived_at=None)


def proposed_by(character: Character) -> dict[str, Tie]:
    """By their question's key, in any state."""
    return {tie.question.key: tie for tie in with_both_ends().filter(character=character)}


def naming(character: Character) -> QuerySet[Tie]:
    """Those that others have made to it, newest first: the waiting ones, then the agreed."""
    live = Q(state=TieState.AGREED) | Q(id__in=waiting().filter(other=character))
    return with_both_ends().filter(live, other=character).order_by("-state", "-created", "id")


def on_offer(user: User, character: Character) -> list[summaries.Listed]:
    """The cast as this user knows it. To leave out the alternate identities would say which they are."""
    campaign = character.campaign
    whole = campaign.characters.all() if character.viewed_by_gm else campaign.characters.filter(owner=user)
    rows = {row.id: row for row in (*summaries.shared_with(user, campaign), *summaries.named(whole))}
    own = {character.id, *character.faces.values_list("id", flat=True)}
    return by_name(row for row in rows.values() if row.id not in own)


@transaction.atomic
def propose(
    character: Character, question: CampaignQuestion, by: User, named: str, words: str, for_group: bool, seen: str = ""
) -> Tie:
    """Replaces the proposal whose key is `seen`. Any change needs the other player's agreement again."""
    lock_campaign(character.campaign)
    face = Face.objects.filter(id=named).first()
    other = character.campaign.characters.filter(id=face.character_id if face else named).first()
    for each in sorted(filter(None, (character, other)), key=lambda each: each.id):
        lock(each)
    require_in_play(character)
    question.refresh_from_db(fields=["kind", "for_group", "removed_at"])
    if question.removed_at or not question.is_tie:
        raise Stale(_("The GMs no longer ask this question."))
    tie = character.ties.filter(question=question).first()
    same = tie is not None and tie.state in LIVE and (tie.face_id or tie.other_id) == named
    if not other or not (same or named in {row.id for row in on_offer(by, character)}):
        raise Refused(_("Choose one of the characters that are listed."))
    words, for_group = " ".join(words.split()), for_group and question.for_group
    if tie and same and (tie.words, tie.for_group) == (words, for_group):
        return tie
    if tie and seen != tie.key:
        raise Stale(_("This tie was changed elsewhere. Check it, and send yours again to replace it."))
    if tie:
        clear(tie.matter)
        if tie.state == TieState.AGREED and not same:
            _tell(tie.other, by, _("A tie of %(name)s has been ended."))
    tie = tie or Tie(character=character, question=question)
    tie.other, tie.face, tie.words, tie.for_group = other, face, words, for_group
    tie.key, tie.state, tie.by, tie.created = random_id(), TieState.WAITING, by, timezone.now()
    with story_changes.watched(character):
        tie.save()
    if other.owner_id == by.pk or (other.owner_id is None and character.viewed_by_gm):
        _agree(tie)
    else:
        _tell(other, by, _("A tie to %(name)s waits for you to agree or decline."), tie.matter)
    return tie


@transaction.atomic
def reply(character: Character, key: str, by: User, agrees: bool, for_group: bool = False) -> None:
    """To the proposal with this key, which names `character`. `for_group` is what its player was told."""
    tie, wanted = _locked(character, key), TieState.AGREED if agrees else TieState.DECLINED
    if tie.other_id != character.id:
        raise Refused(_("Only the other character’s player can answer this."))
    if tie.state == wanted:
        return
    if not waiting().filter(id=tie.id).exists():
        raise Stale(_("This tie no longer waits for an answer."))
    clear(tie.matter)
    if agrees:
        tie.for_group = tie.for_group and for_group
        _agree(tie)
        _tell(tie.character, by, _("A tie of %(name)s has been agreed."))
    else:
        tie.state = wanted
        tie.save(update_fields=["state"])
        _tell(tie.character, by, _("A tie of %(name)s has been declined."))


@transaction.atomic
def end(character: Character, key: str, by: User) -> None:
    """From either side. One that the other side ends stays in its writer's view, so that their words are not lost."""
    tie = _locked(character, key)
    own = tie.character_id == character.id
    clear(tie.matter)
    if tie.state == TieState.AGREED or (tie.state == TieState.WAITING and not own):
        _tell(tie.other if own else tie.character, by, _("A tie of %(name)s has been ended."))
    if own:
        with story_changes.watched(character):
            tie.delete()
    elif tie.state in LIVE:
        tie.state = TieState.ENDED
        tie.save(update_fields=["state"])


def stop_asking(character: Character, own_too: bool = False) -> None:
    """Clears the notifications of the ties that wait for its reply, and with `own_too` of those that it proposed."""
    ends = Q(other=character) | Q(character=character) if own_too else Q(other=character)
    clear(tie.matter for tie in Tie.objects.filter(ends, state=TieState.WAITING).only("id"))


def _locked(character: Character, key: str) -> Tie:
    lock_campaign(character.campaign)
    found = Tie.objects.filter(Q(character=character) | Q(other=character), key=key)
    for ends in found.values_list("character_id", "other_id")[:1]:
        for each in Character.objects.filter(id__in=ends).order_by("id").only("id"):
            lock(each)
    if not (tie := found.first()):
        raise Stale(_("That tie has been changed or withdrawn since this page was opened."))
    return tie


def _agree(tie: Tie) -> None:
    tie.state = TieState.AGREED
    tie.save(update_fields=["state", "for_group"])
    Character.objects.filter(id__in=(tie.character_id, tie.other_id)).update(tied=True)


def _tell(character: Character, by: User, text: str, matter: str = "") -> None:
    """Its player, or the GMs if it has none. The text may go by mail, so it names only the reader's own character."""
    gms = character.campaign.memberships.filter(role=Role.GM).values_list("user_id", flat=True)
    readers = {character.owner_id} if character.owner_id else set(gms)
    notify(readers - {by.pk}, text % {"name": character.name}, reverse("ties", args=[character.id]), matter)
