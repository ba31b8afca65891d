"""API routes for a character's thread and the GMs' inbox."""

from typing import Any

from django.shortcuts import get_object_or_404
from ninja import Query, Router, Status

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from builder.api import responses
from builder.api.paging import Page, Window
from builder.api.requests import NewMessage, read, takes
from builder.api.responses import or_refusal
from campaigns.access import group_for
from characters.conversation import access, inbox, services, thread
from characters.models import Character

router = Router(tags=["Messages"], exclude_unset=True)


@router.get(
    "characters/{slug:id}/messages",
    response=or_refusal(Page[responses.ThreadEntry], 403, 404),
    summary="Read a character's thread",
)
def list_messages(request: SignedInRequest, id: str, window: Query[Window]) -> dict[str, Any]:
    """For the owner and the GMs: messages, submissions and decisions, oldest first. It marks nothing as read."""
    character = access.thread_for(request.user, id)
    keys = thread.keys_of(character)
    return {
        "items": [_entry(character, each) for each in thread.entries_for(character, window.of(keys))],
        "count": len(keys),
    }


@router.post(
    "characters/{slug:id}/messages",
    response=or_refusal(responses.ThreadEntry, 403, 404, 409, status=201),
    summary="Send a message",
    openapi_extra=takes(NewMessage, {"text": "Can she have a sister in the Guild?"}),
)
def send_message(request: SignedInRequest, id: str) -> Status[dict[str, Any]]:
    """From the owner to the GMs, or from a GM to whoever plays the character."""
    character, asked = access.thread_for(request.user, id, write=True), read(NewMessage, request.body)

    def send() -> str:
        return services.send(character, request.user, asked.text.strip(), character.owner_id, asked.in_pack).id

    message = get_object_or_404(access.readable(character), id=act_once(request, send, body=request.body))
    [entry] = thread.entries_for(character, [thread.Key(message.created, message.id, thread.MESSAGE)])
    return Status(201, _entry(character, entry))


@router.get(
    "campaigns/{slug:id}/inbox", response=or_refusal(Page[responses.Thread], 403, 404), summary="List the GMs' inbox"
)
def list_inbox(request: SignedInRequest, id: str, window: Query[Window], unanswered: bool = False) -> dict[str, Any]:
    """For a GM: unanswered threads first, then by the latest message. `unanswered=true` gives only those."""
    rows = inbox.threads(group_for(request.user, id, gm=True), only_unanswered=unanswered)
    return {"items": [_thread(row) for row in inbox.with_excerpts(window.of(rows))], "count": len(rows)}


def _entry(character: Character, entry: thread.Entry) -> dict[str, Any]:
    shown = {"kind": entry.kind, "created": entry.at, "by": entry.by and str(entry.by), "text": entry.text}
    if revision := entry.revision:
        comments = [{"on": each.label, "text": each.text} for each in entry.comments]
        return shown | {"id": f"{revision.id}-{entry.kind}", "revision": revision.number, "comments": comments}
    message = entry.message
    assert message
    return shown | {
        "id": message.id,
        "from_gms": message.from_gms,
        "edited": message.version > 1,
        "plain": message.plain,
        "earlier_player": not message.held and (not message.player_id or message.player_id != character.owner_id),
    }


def _thread(row: inbox.Row) -> dict[str, Any]:
    return {
        "character": row.id,
        "name": row.name,
        "player": row.player,
        "unanswered": bool(row.unanswered_since),
        "unanswered_since": row.unanswered_since,
        "latest": row.at,
        "by": row.by and str(row.by),
        "excerpt": row.excerpt,
    }
