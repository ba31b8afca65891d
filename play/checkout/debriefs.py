"""A player's debrief of an episode."""

from django.db import transaction
from django.utils.translation import gettext as _

from characters.locks import lock
from characters.models import Character
from play.checkout.models import Debrief
from play.episodes.models import Episode
from web.refusals import Stale


@transaction.atomic
def write(episode: Episode, character: Character, version: int, text: str) -> None:
    """`version` is 0 for the first."""
    lock(character)
    debrief, _new = Debrief.objects.get_or_create(episode=episode, character=character)
    if debrief.text == text:
        return
    if debrief.version != version:
        raise Stale(_("This debrief has changed since you opened it. Compare the two, and save again to replace it."))
    debrief.text, debrief.version = text, version + 1
    debrief.save()
