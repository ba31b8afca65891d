"""Factions and loans, for pages whose views know nothing of them."""

from django import template

from accounts.models import User
from campaigns import clock
from characters.factions import access
from characters.models import Character, Faction
from rules.engine.collation import by_name

register = template.Library()


@register.simple_tag
def factions_of(user: User, character: Character) -> list[Faction]:
    return by_name(access.factions_of(user, character))


@register.simple_tag
def helper_of(character: Character) -> User | None:
    return character.lent_to if character.helper_on(clock.today(character.campaign)) else None


@register.simple_tag
def lent_to(user: User) -> list[Character]:
    lent = Character.objects.filter(lent_to=user, campaign__memberships__user=user).select_related("campaign")
    return [character for character in by_name(lent) if character.helper_on(clock.today(character.campaign))]
