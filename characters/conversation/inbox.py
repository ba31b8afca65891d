"""The threads that wait for someone, and the GMs' list of all threads."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from html import unescape

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.utils.html import strip_tags
from django.utils.text import Truncator

from accounts.models import User
from campaigns.models import Campaign
from characters.conversation.thread import html_of
from characters.models import Character, Comment, Decision, Message, Revision
from rules.engine.collation import by_name, fold

EXCERPT = 140
LEAD_IN = 40  # Before the words that were searched for.


def unanswered(campaign_ids: Iterable[str]) -> QuerySet[Character]:
    """The characters whose player waits for an answer from any GM, the longest wait first."""
    waiting = Character.objects.filter(campaign__in=campaign_ids, unanswered_since__isnull=False)
    return waiting.order_by("unanswered_since", "id")


def unread_by(user: User) -> QuerySet[Character]:
    """The user's own characters with something from the GMs that they have not read."""
    return Character.objects.filter(owner=user, unread_since__isnull=False).order_by("unread_since", "id")


@dataclass
class Row:
    """A character, with the latest thing said in its thread or, in a search, the latest that matches."""

    id: str
    name: str
    player: str
    portrait_tag: str
    archived: bool
    unanswered_since: datetime | None
    at: datetime | None = None
    said: str = ""  # The id of a message, or of a revision whose decision has comments.
    found: bool = False  # It is listed for those words, and not for its name.
    # Set by `with_excerpts`.
    message: Message | None = None
    decision: str = ""
    by: User | None = None
    excerpt: str = ""


def threads(campaign: Campaign, query: str = "", only_unanswered: bool = False) -> list[Row]:
    """For a GM: the unanswered first, then by the latest message. A search also finds characters with no thread."""
    rows = _rows(campaign)
    if query:
        named = _named(rows, query)
        ids = {row.id for row in named}
        rows = named + [row for row in _rows(campaign, query) if row.at and row.id not in ids]
    rows = [row for row in by_name(rows) if (row.unanswered_since if only_unanswered else row.at or query)]
    return sorted(rows, key=lambda row: (not row.unanswered_since, -row.at.timestamp() if row.at else 0))


def everyone(campaign: Campaign, query: str = "") -> list[Row]:
    """For a GM who would start a thread, by name."""
    return by_name(row for row in _named(_rows(campaign), query) if query or not row.archived)


def _named(rows: Iterable[Row], query: str) -> list[Row]:
    words = fold(query).split()
    return [row for row in rows if all(word in fold(f"{row.name} {row.player}") for word in words)]


def _having(texts: Iterable[tuple[object, str]], words: str) -> Q:
    """Matched here, as the databases differ over case and accents."""
    wanted = fold(words)
    return Q(id__in=[id for id, text in texts if text and wanted in fold(text)])


def _rows(campaign: Campaign, containing: str = "") -> list[Row]:
    messages = Message.objects.filter(character=OuterRef("pk")).exclude(text="").order_by("-created")
    on_lines = Comment.objects.filter(revision=OuterRef("pk"))
    commented = ~Q(comment="")
    if containing:
        said = Message.objects.filter(character__campaign=campaign).values_list("id", "text")
        noted = Comment.objects.filter(revision__character__campaign=campaign).values_list("id", "text")
        ruled = Revision.objects.filter(character__campaign=campaign).values_list("id", "comment")
        messages, on_lines = messages.filter(_having(said, containing)), on_lines.filter(_having(noted, containing))
        commented = _having(ruled, containing)
    decided = Revision.objects.filter(character=OuterRef("pk"), decision__in=(Decision.APPROVED, Decision.RETURNED))
    decided = decided.filter(commented | Exists(on_lines)).order_by("-number")
    cast = campaign.characters.exclude(summary__has_key="npc").order_by("id")
    stored = cast.values_list(
        *("id", "name", "portrait_tag", "archived_at", "unanswered_since"),
        *("owner__display_name", "owner__username", "player_name"),
        Subquery(messages.values("created")[:1]),
        Subquery(messages.values("id")[:1]),
        Subquery(decided.values("decided_at")[:1]),
        Subquery(decided.values("id")[:1]),
    )
    rows = []
    for id, name, tag, archived_at, since, shown, username, player, sent_at, message, decided_at, revision in stored:
        row = Row(id, name, shown or username or player, tag, bool(archived_at), since, found=bool(containing))
        # What waits for an answer is shown, whatever has been decided since.
        if sent_at and (since or not decided_at or sent_at > decided_at):
            row.at, row.said = sent_at, message
        elif decided_at:
            row.at, row.said = decided_at, revision
        rows.append(row)
    return rows


def with_excerpts(rows: Sequence[Row], query: str = "") -> Sequence[Row]:
    ids = [row.said for row in rows]
    messages = Message.objects.select_related("by").in_bulk(ids)
    revisions = Revision.objects.select_related("decided_by").defer("before", "draft", "step").in_bulk(ids)
    on_lines: dict[str, str] = {}
    for id, text in Comment.objects.filter(revision__in=ids).values_list("revision", "text"):
        on_lines[id] = f"{on_lines.get(id, '')}\n\n{text}"
    for row in rows:
        if message := messages.get(row.said):
            row.message, row.by, text = message, message.by, message.text
        elif revision := revisions.get(row.said):
            row.decision, row.by = revision.decision, revision.decided_by
            text = revision.comment + on_lines.get(revision.id, "")
        else:
            continue
        row.excerpt = _excerpt(text, row.message, query if row.found else "")
    return rows


def _excerpt(source: str, message: Message | None, around: str) -> str:
    start = max(0, source.lower().find(around.lower()) - LEAD_IN)
    words = unescape(strip_tags(html_of(source[start : start + 4 * EXCERPT], message))).split()
    return "…" * bool(start) + Truncator(" ".join(words)).chars(EXCERPT)
