"""What becomes of places and answers when a character leaves play or changes hands, or a member leaves."""

from datetime import datetime

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import STAND_IN, User
from accounts.notifications import notify
from campaigns.models import Campaign
from characters.hooks import Stake
from characters.models import Character
from play.access import members_of
from play.episodes.models import Attendee, Episode, SignUpAnswer
from play.episodes.sign_ups import places
from play.episodes.sign_ups.places import Person


def leave_play(character: Character) -> None:
    """With no cap its sign-up is kept, and counts again if it is restored. A game under way is left alone."""
    now = timezone.now()
    for episode in _locked(character, now):
        if episode.cap is not None and now < episode.starts:
            _withdraw(episode, character, places.person_of(character))
            places.settle(episode, now)


def at_stake(character: Character) -> Stake | None:
    """What `change_hands` would end. An account's answers and paid ticks are its own, whatever it plays."""
    now, said, sensitive = timezone.now(), [], False
    words = {"player": str(character.owner or character.player_name)}
    ahead = character.sign_ups.filter(coming=True, episode__starts__gt=now, episode__checked_out_at=None)
    if names := list(ahead.order_by("episode__starts").values_list("episode__name", flat=True)):
        said.append(_("%(player)s has signed up for %(episodes)s.") % (words | {"episodes": ", ".join(names)}))
    if not character.owner_id:
        records = _held_through(character, character.player_name)
        answers = SignUpAnswer.objects.current(now).filter(attendee__in=records)
        if sensitive := answers.filter(sensitive=True).exists():
            said.append(_("%(player)s has sensitive sign-up answers on record.") % words)
        elif answers.exists() or records.filter(paid=True).exists():
            said.append(_("%(player)s has sign-up answers or a payment on record.") % words)
    return Stake(" ".join(said), sensitive) if said and words["player"] else None


def change_hands(character: Character, former: Person, same_person: bool) -> None:
    """The next player has not said that they are coming. One who has only got an account keeps everything."""
    if not former:
        return
    now = timezone.now()
    for episode in _locked(character, now):
        # Check-out needs the sign-up of one that is being played.
        if not same_person and (now < episode.starts or episode.sign_ups.waiting().filter(character=character)):
            _withdraw(episode, character, former)
        places.settle(episode, now)
    if isinstance(former, str):
        _follow(character, former, same_person)


def forget_answers(campaign: Campaign, user: User, by: User) -> None:
    SignUpAnswer.objects.filter(attendee__episode__campaign=campaign, attendee__player=user).delete()


def _locked(character: Character, now: datetime) -> list[Episode]:
    """Every one that is not over, cancelled or not: a sign-up for it may be on its way."""
    open_ones = Episode.objects.filter(campaign=character.campaign_id, checked_out_at=None)
    ids = [each.id for each in open_ones.only("starts", "ends") if now < each.over_at]
    episodes = list(Episode.objects.filter(id__in=ids).select_for_update(no_key=True).order_by("id"))
    for episode in episodes:
        episode.campaign = character.campaign
    return episodes


def _withdraw(episode: Episode, character: Character, person: Person) -> None:
    signed = episode.sign_ups.filter(coming=True)
    lost = signed.filter(character=character).exists()
    episode.sign_ups.filter(character=character).delete()
    if not lost or episode.cap is None or episode.cancelled or signed.filter(places.played_by(person)).exists():
        return
    text = _("%(name)s’s sign-up for %(episode)s has ended. Places are limited: to come, sign up again.")
    words = {"name": character.name, "episode": episode.name}
    # The home page, as they may be on their way out of the campaign.
    notify((id for id in members_of(episode.campaign_id) if id == person), text % words, reverse("home"))


def _held_through(character: Character, name: str) -> QuerySet[Attendee]:
    """With those for its episodes that began with another character of theirs, which is out of play."""
    imported = Q(player__username__startswith=STAND_IN, player__display_name=name)
    ended = character.campaign.characters.filter(owner=None, player_name=name).exclude(Character.at_the_desk())
    inherited = Q(character__in=ended, episode__in=character.sign_ups.values("episode"))
    return Attendee.objects.filter(Q(player=None) | imported, Q(character=character) | inherited)


def _follow(character: Character, name: str, same_person: bool) -> None:
    """The records of a player with no account are found through one of their characters.

    Those that came with an imported campaign are handed over with the rest of what their stand-in holds.
    """
    theirs = _held_through(character, name)
    if same_person:
        theirs.update(character=character)
        for attendee in theirs.filter(player=None):
            _merge(attendee, character.owner_id)
    elif other := character.campaign.characters.filter(owner=None, player_name=name).exclude(id=character.id).first():
        theirs.update(character=other)
    else:
        theirs.delete()


def _merge(attendee: Attendee, user_id: int | None) -> None:
    """Where they have answered under their account too, that answer stands."""
    if not (own := Attendee.objects.filter(episode=attendee.episode_id, player=user_id).first()):
        Attendee.objects.filter(id=attendee.id).update(player=user_id)
        return
    attendee.answers.exclude(question__in=own.answers.values("question")).update(attendee=own)
    Attendee.objects.filter(id=own.id).update(paid=own.paid or attendee.paid)
    attendee.delete()
