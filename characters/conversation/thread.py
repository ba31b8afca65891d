"""A character's messages, submissions and decisions, in the order in which they happened."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from django.utils.html import linebreaks
from django.utils.safestring import SafeString, mark_safe

from accounts.models import User
from characters.conversation import access
from characters.models import Character, Comment, Message, Revision
from characters.sheet.biography import as_html, parser

MESSAGE, SUBMITTED = "message", "submitted"
# A line such as "[OOC]: thanks" would define a link, and show as nothing.
MARKDOWN = parser().disable("reference")


def html_of(text: str, message: Message | None) -> SafeString:
    """With no message, it is a note or comment on a revision."""
    if message and not message.plain:
        return as_html(text, MARKDOWN)
    return mark_safe(linebreaks(text, autoescape=True).replace("<br>", "<br>\n"))


class Key(NamedTuple):
    """Enough to order and page a thread without reading its words."""

    at: datetime
    id: str
    kind: str  # MESSAGE, SUBMITTED or a revision's decision.
    version: int = 0


@dataclass
class Entry:
    at: datetime
    kind: str
    by: User | None
    text: str
    from_gms: bool
    message: Message | None = None
    revision: Revision | None = None
    comments: Sequence[Comment] = field(default_factory=tuple)
    changeable: bool = False
    current: bool = False  # The submission that waits, or the return that has yet to be mended.

    @property
    def html(self) -> SafeString:
        return html_of(self.text, self.message)


def keys_of(character: Character) -> list[Key]:
    """Oldest first. `character` is from `access.thread_for`."""
    messages = access.readable(character).order_by("created", "id").values_list("created", "id", "version")
    keys = [Key(at, id, MESSAGE, version) for at, id, version in messages]
    revisions = character.revisions.order_by("number").values_list("id", "submitted_at", "decided_at", "decision")
    for id, submitted_at, decided_at, decision in revisions:
        keys.append(Key(submitted_at, id, SUBMITTED))
        if decided_at:
            keys.append(Key(decided_at, id, decision))
    return sorted(keys, key=lambda key: key.at)


def state_of(character: Character, keys: Sequence[Key]) -> str:
    """Changes whenever an open page should be drawn again."""
    waits = character.viewed_by_gm and character.unanswered_since
    return hashlib.sha256(repr((keys, character.owner_id, waits)).encode()).hexdigest()[:16]


def entries_for(character: Character, keys: Sequence[Key]) -> list[Entry]:
    ids = [key.id for key in keys]
    messages = access.readable(character).select_related("by", "player").in_bulk(ids)
    sent = character.revisions.select_related("submitted_by", "decided_by").defer("before", "draft", "step")
    revisions = sent.in_bulk(ids)
    comments = defaultdict(list)
    for comment in Comment.objects.filter(revision__in=list(revisions)):
        comments[comment.revision_id].append(comment)
    entries = []
    for at, id, kind, _version in keys:
        if message := messages.get(id):
            entry = Entry(at, kind, message.by, message.text, message.from_gms, message)
            entry.changeable = bool(message.text) and access.may_change(character, message)
        elif not (revision := revisions.get(id)):
            continue  # A message that has just gone with its writer's account.
        elif kind == SUBMITTED:
            entry = Entry(at, kind, revision.submitted_by, revision.reason, False, revision=revision)
        else:
            entry = Entry(at, kind, revision.decided_by, revision.comment, True, None, revision, comments[id])
        entries.append(entry)
    return entries
