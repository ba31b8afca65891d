"""Lasting effects, and the copy of them that a sheet reads."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from characters.ledger import checkpoints, steps
from characters.locks import lock
from characters.models import Character
from play.checkout.models import Effect
from rules.engine.character import belongings
from rules.pinning import pinned
from web.bulk_update import update_each


def targets(campaign: Campaign) -> dict[str, str]:
    """The name of what an effect may raise or lower, by id."""
    return belongings.targets(pinned(campaign.rules_id))


@transaction.atomic
def add(effect: Effect, by: User) -> None:
    lock(effect.character)
    add_each([effect], by)
    steps.tell_owner(effect.character, by, _("%(name)s has a new lasting effect."), "episodes:character", "effects")


def add_each(effects: Sequence[Effect], by: User) -> None:
    """The caller holds each character's lock."""
    for effect in effects:
        effect.by = by
    Effect.objects.bulk_create(effects)
    restate(effect.character for effect in effects)


@transaction.atomic
def end(character: Character, by: User, effect_id: str) -> None:
    """Ending it again changes nothing."""
    lock(character)
    if character.lasting_effects.filter(id=effect_id, ended_at=None).update(ended_at=timezone.now(), ended_by=by):
        restate([character])
        steps.tell_owner(character, by, _("A lasting effect on %(name)s has ended."), "episodes:character", "effects")


def replace(character: Character, by: User, old: Effect | None, new: Effect | None) -> None:
    """The old one was a mistake, so it leaves no trace. Call it inside a transaction."""
    lock(character)
    if old:
        old.delete()
    if new:
        new.by = by
        new.save()
    restate([character])


def erase(mistakes: Mapping[Character, Effect]) -> None:
    """As `replace` with no new one, for locked characters."""
    Effect.objects.filter(id__in=[effect.id for effect in mistakes.values()]).delete()
    restate(mistakes)


def same(one: Effect | None, other: Effect | None) -> bool:
    first, second = (each and (each.name, each.secret, each.target, each.add) for each in (one, other))
    return first == second


def typed_as(effect: Effect, targets: Mapping[str, str]) -> dict[str, str]:
    """The cells that stand for it."""
    name = targets.get(effect.target, "")
    target = name if list(targets.values()).count(name) == 1 else effect.target
    cells = {"effect": effect.name, "add": effect.add, "target": target, "secret": effect.secret and "on"}
    return {cell: str(value) for cell, value in cells.items() if value}


def restate(characters: Iterable[Character]) -> None:
    """The caller holds each character's lock."""
    lasting = _lasting(characters)
    for character, found in lasting.items():
        checkpoints.note_belongings(character, effects=found)
    update_each(lasting, "belongings")


def rebuild(character: Character) -> None:
    checkpoints.note_belongings(character, effects=_lasting([character])[character])


def _lasting(characters: Iterable[Character]) -> dict[Character, list[dict[str, Any]]]:
    lasting: dict[Character, list[dict[str, Any]]] = {character: [] for character in characters}
    by_id = {character.id: found for character, found in lasting.items()}
    for effect in Effect.objects.filter(character__in=by_id, ended_at=None).select_related("episode"):
        bonuses = [{"to": effect.target, "add": effect.add}] if effect.add else []
        note = effect.episode.name if effect.episode else ""
        by_id[effect.character_id].append(
            {"name": effect.name, "note": note, "secret": effect.secret, "bonuses": bonuses}
        )
    return lasting
