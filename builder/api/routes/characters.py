"""API routes for reading a character and changing its sharing."""

from collections.abc import Iterator
from typing import Any

from django.db.models import prefetch_related_objects
from django.http import HttpResponse
from ninja import Query, Router

from accounts.sessions import SignedInRequest
from builder.api import requests, responses, serializers
from builder.api.paging import Page, Window
from builder.api.responses import or_refusal
from characters import access
from characters.ledger import checkpoints
from characters.models import Character, LedgerStep, Sharing
from characters.models.ledger import RecordedStep
from characters.roster import summaries
from characters.sheet import sharing
from exchange.character_files.exporter import as_bytes, export
from printing.pdf.typst import PAPERS
from printing.views.sheets import LAYOUTS, sheet_pdf
from rules.engine import State, Step
from rules.engine.sheet.json_report import plain
from rules.pinning import pinned

router = Router(tags=["Characters"], exclude_unset=True)

PDF = {
    "parameters": [
        {"name": name, "in": "query", "required": False, "schema": {"type": "string", "enum": list(choices)}}
        for name, choices in (("paper", PAPERS), ("layout", LAYOUTS))
    ],
    "responses": {200: {"content": {"application/pdf": {"schema": {"type": "string", "format": "binary"}}}}},
}


@router.get("characters", response=or_refusal(Page[responses.ListedCharacter]), summary="List your characters")
def list_characters(request: SignedInRequest, window: Query[Window]) -> dict[str, Any]:
    """By name, from every campaign, with those that you build alone."""
    return window.page(summaries.rows_of(Character.objects.filter(owner=request.user)), serializers.row)


@router.get("characters/{slug:id}", response=or_refusal(responses.CharacterView, 404), summary="Read a character")
def read_character(request: SignedInRequest, id: str) -> dict[str, Any]:
    """Anyone but the owner and the GMs gets what is shared, with no costs and no secrets."""
    return serializers.character(request.user, id)


@router.patch(
    "characters/{slug:id}",
    response=or_refusal(responses.CharacterView, 403, 404),
    summary="Choose who sees a character",
    openapi_extra=requests.takes(requests.Sharing, {"sharing": "sheet"}, once=False),
)
def share_character(request: SignedInRequest, id: str) -> dict[str, Any]:
    """For the owner. A character that is shared with one faction stays so."""
    character = access.character_for(request.user, id, share=True)
    sharing.share(character, Sharing(requests.read(requests.Sharing, request.body).sharing))
    return serializers.character(request.user, id)


@router.get(
    "characters/{slug:id}/ledger", response=or_refusal(Page[responses.LedgerStep], 403, 404), summary="Read the ledger"
)
def read_ledger(request: SignedInRequest, id: str, window: Query[Window]) -> dict[str, Any]:
    """For the owner and the GMs: every award and purchase at the price paid, oldest first."""
    records = checkpoints.history_of(access.character_for(request.user, id))
    prefetch_related_objects([record for record in window.of(records) if isinstance(record, LedgerStep)], "by")
    return window.page(list(zip(records, checkpoints.states_after(records), strict=True)), lambda pair: _step(*pair))


def _step(record: RecordedStep, after: State) -> dict[str, Any]:
    step, by = record.priced, record.by if isinstance(record, LedgerStep) else None
    return {
        "position": record.position,
        "kind": record.kind,
        "created": record.created,
        "by": str(by) if by else None,
        "note": record.note,
        "claimed": not isinstance(record, LedgerStep),
        "awarded": step.awarded,
        "charges": list(_charges(step)),
        "left": {pool: after.purse(pool).left for pool in pinned(record.rules_id).pools},
    }


def _charges(step: Step) -> Iterator[dict[str, Any]]:
    for charge in step.charges:
        yield charge.model_dump(include={"label", "pool", "before", "after", "why"}) | {"points": plain(charge.points)}
    for each in step.parts:
        yield from ({**charge, "part": each.part.id} for charge in _charges(each.step))


@router.get("characters/{slug:id}/export", response=or_refusal(dict[str, Any], 403, 404), summary="Export a character")
def export_character(request: SignedInRequest, id: str) -> HttpResponse:
    """For the owner and the GMs: the character file, secrets included."""
    return HttpResponse(as_bytes(export(access.character_for(request.user, id))), content_type="application/json")


@router.get(
    "characters/{slug:id}/sheet.pdf", response=or_refusal(None, 403, 404), summary="Print the sheet", openapi_extra=PDF
)
def print_character(request: SignedInRequest, id: str) -> HttpResponse:
    """The PDF that the character's page gives you."""
    return sheet_pdf(request, id)
