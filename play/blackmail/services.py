"""Drawing, vetoing and releasing secrets. Each takes the campaign's lock, so that two GMs take turns."""

from collections.abc import Iterable
from hashlib import sha256
from secrets import choice

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.locks import lock_campaign
from characters.models import Character
from play.blackmail.models import Draw
from play.blackmail.pool import Pool, Secret, pool_of, rules_for, same_player
from play.episodes.models import Episode
from play.notifications import tell_players
from web.refusals import Refused, Stale


@transaction.atomic
def draw(episode: Episode, npcs: bool = False) -> list[Draw]:
    """Makes every draw that is still owed. Each is from the whole pool, so a secret can come up twice."""
    _begin(episode)
    pool = _pool(episode)
    taken = set(Draw.objects.filter(episode=episode).values_list("holder_id", "slot"))
    owed = [(c, slot) for c, count in pool.holders.items() for slot in range(1, count + 1) if (c.pk, slot) not in taken]
    if not owed:
        raise Refused(_("No character has a secret left to draw for this episode."))
    choices = {holder: pool.open_to(holder, npcs) for holder in pool.holders}
    made = [_drawn(episode, holder, slot, 1, choices[holder]) for holder, slot in owed if choices[holder]]
    if not made:
        raise Refused(_("There is nothing to draw: no other player’s approved character has a secret."))
    return Draw.objects.bulk_create(made)


@transaction.atomic
def veto(episode: Episode, id: str) -> None:
    _begin(episode)
    _strike(_unreleased(episode, id))


@transaction.atomic
def redraw(episode: Episode, id: str, npcs: bool = False) -> Draw:
    """Vetoes a draw and makes another, of a secret that has not been vetoed for this holder and episode."""
    _begin(episode)
    old, pool = _unreleased(episode, id), _pool(episode)
    if old.slot > pool.holders.get(old.holder, 0):
        raise Refused(_("%(name)s no longer gets this draw. Veto it instead.") % {"name": old.holder})
    _strike(old)
    struck = {each.about for each in Draw.objects.filter(episode=episode, holder=old.holder).exclude(vetoed_at=None)}
    others = [each for each in pool.open_to(old.holder, npcs) if (each.victim.pk, each.line) not in struck]
    if not others:
        raise Refused(_("There is no other secret for %(name)s to draw, so nothing changed.") % {"name": old.holder})
    new = _drawn(episode, old.holder, old.slot, old.attempt + 1, others)
    new.save(force_insert=True)
    return new


@transaction.atomic
def release(episode: Episode, seen: str) -> int:
    """Tells the holders. `seen` is the `version_of` the draws that the GM read, so that none goes out unread.

    A draw that has lapsed is vetoed instead.
    """
    _begin(episode)
    found = Draw.objects.filter(episode=episode, vetoed_at=None, released_at=None)
    draws = list(found.select_related("holder", "victim"))
    if seen != version_of(draws):
        raise Stale(_("The draws have changed since you looked, so none was released. Read them again."))
    if not draws:
        raise Refused(_("There are no draws to release."))
    if own := next((each.holder for each in draws if same_player(each.holder, each.victim)), None):
        raise Refused(_("%(name)s has drawn a secret of a character with the same player. Redraw it.") % {"name": own})
    lapsed = _pool(episode).lapsed(draws)
    if not (draws := [each for each in draws if each.id not in lapsed]):
        raise Stale(_("Every draw has lapsed since it was made, so none was released. Redraw or veto them."))
    found.filter(id__in=lapsed).update(vetoed_at=timezone.now())
    found.update(released_at=timezone.now())
    # It may go out by mail, and even holding the entry may be a secret.
    text = _("There is news for %(name)s before %(episode)s.")
    holders = dict.fromkeys(each.holder for each in draws)
    tell_players(holders, text, "episodes:character", fragment="secrets", episode=episode)
    return len(draws)


def version_of(draws: Iterable[Draw]) -> str:
    return sha256(" ".join(sorted(each.id for each in draws if each.pending)).encode()).hexdigest()


def _begin(episode: Episode) -> None:
    lock_campaign(episode.campaign)
    episode.refresh_from_db(fields=["cancelled"])
    if episode.cancelled:
        raise Refused(_("%(episode)s is cancelled, so nothing is drawn for it.") % {"episode": episode})


def _pool(episode: Episode) -> Pool:
    if not (rules := rules_for(episode.campaign)):
        raise Refused(_("This game has no secrets to draw."))
    return pool_of(episode.campaign, rules)


def _drawn(episode: Episode, holder: Character, slot: int, attempt: int, secrets: list[Secret]) -> Draw:
    victim, line, text, level = choice(secrets)
    return Draw(
        episode=episode,
        holder=holder,
        slot=slot,
        attempt=attempt,
        victim=victim,
        victim_name=victim.name,
        line=line,
        secret=text,
        level=level,
    )


def _unreleased(episode: Episode, id: str) -> Draw:
    draws = Draw.objects.filter(episode=episode)
    if "\0" in id or not (found := draws.select_related("holder").filter(id=id).first()):
        raise Refused(_("That is not one of this episode’s draws."))
    if found.released_at:
        raise Stale(_("That draw has been released, so %(name)s already knows it.") % {"name": found.holder})
    if draws.filter(holder=found.holder, slot=found.slot, attempt__gt=found.attempt).exists():
        raise Stale(_("That draw has been replaced since you looked. Read the new one."))
    return found


def _strike(draw: Draw) -> None:
    if not draw.vetoed_at:
        draw.vetoed_at = timezone.now()
        draw.save(update_fields=["vetoed_at"])
