"""Shortcuts that ask, answer and tie through the services."""

from django.urls import reverse

from characters import access
from characters.questions import answers, services, stored, ties
from characters.sheet import profile, sharing
from tests.support.table import fresh


def ask(table, name="Home town", kind="short", choices=(), **fields):
    wanted = services.Wanted(name, kind=kind, choices=[*map(services.Choice, choices)], **fields)
    return services.add(table.campaign, wanted)


def change(question, **fields):
    question.refresh_from_db()
    choices = [services.Choice(text, id) for id, text in question.offered.items()]
    now = services.Wanted(question.name, question.ask, question.kind, choices, question.required, question.for_group)
    services.change(question, question.version, now._replace(**fields))


def answer(character, question, text):
    character, chosen = fresh(character), stored.choices_in(question, text)
    reply = stored.Reply(question.key, "" if chosen else text, chosen, question.for_group)
    words = (character.name, character.description, character.biography)
    profile.describe(character, character.profile_version, *words, replies=[reply])


def shared(table, name, owner=None):
    character = table.draft(name=name, owner=owner)
    sharing.share(character, "summary")
    return character


def propose(character, question, other, words="Old friends", by=None):
    by = by or character.owner
    seen = character.ties.filter(question=question).values_list("key", flat=True).first() or ""
    return ties.propose(access.character_for(by, character.id), question, by, other.id, words, question.for_group, seen)


def tie(character, question, other, words="Old friends", by=None):
    """Proposed, and agreed."""
    made = propose(character, question, other, words, by)
    ties.reply(
        fresh(made.other),
        made.key,
        made.other.owner or character.campaign.memberships.filter(role="gm")[0].user,
        True,
        question.for_group,
    )
    return made


def texts(character, private=True):
    return [(each.question, each.text) for each in answers.readable(fresh(character), private)]


def save(client, character, fields, page="profile"):
    seen = fresh(character).profile_version
    return client.post(reverse(page, args=[character.id]), {"name": character.name, "seen": seen} | fields)
