"""The Concept step: the concept's field, and the kits that fit it."""

from collections.abc import Sequence
from typing import Any
from zlib import crc32

from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaigns.models import NAME_LIMIT
from characters.builder.steps import is_begun
from characters.cached_fragments import fragment
from characters.kits import cards
from characters.kits.edits import one_line
from characters.kits.selection import fitting, found, kits_for
from characters.models import Character
from rules.engine import Sheet
from rules.engine.play_schemas.guide.kits import Kit

# Each open card is fitted to the sheet. With these, the step is at most four screens of a phone.
MOST_OPEN, MOST_SUGGESTED, MOST_OPENED = 3, 6, 6
MOST_YOURS = 2  # More than this are folded.
NAMES_IN_SAMPLE = 8
# Where a card stands. With a kit's id, it is the card's own id, and what the address's `open` says.
SUGGESTED, YOURS, LISTED = "kit", "your-kit", "any-kit"


def context(request: HttpRequest, character: Character, sheet: Sheet) -> dict[str, Any]:
    """Given to concept.html as `concept`."""
    typed = request.POST.get("concept", "")
    return {
        "text": typed if len(one_line(typed)) > NAME_LIMIT else character.concept,
        "limit": NAME_LIMIT,
        **kit_lists(character, sheet, request.GET.getlist("open")),
    }


def kit_lists(character: Character, sheet: Sheet, opened: Sequence[str]) -> dict[str, Any]:
    """What lists.html shows: the kits that are suggested, those taken, and all of them by group."""
    kits, taken = kits_for(character, sheet), {kit.id: kit for kit in sheet.draft.kits}
    by_id, markup = {kit.id: kit for kit in kits}, fragment("characters/kits/card.html")
    opened = [each for each in opened if each.startswith((SUGGESTED, LISTED))][-MOST_OPENED:]

    def shown(place: str, ids: Sequence[str], always: int = 0) -> SafeString:
        made = []
        for number, id in enumerate(ids):
            folds = id not in taken and (number >= always or len(by_id[id].picks) > cards.MOST_LINES)
            if id in taken:
                card = cards.taken_card(sheet, taken[id], by_id[id].summary if id in by_id else "")
            elif not folds or f"{place}-{id}" in opened:
                card = cards.open_card(sheet, by_id[id])
            else:
                card = cards.closed_card(by_id[id])
            made.append(markup(card=card, key=f"{place}-{id}", folds=folds))
        return mark_safe("".join(made))

    groups: dict[str, list[Kit]] = {}
    for kit in kits:
        groups.setdefault(kit.group, []).append(kit)
    main, others = fitting(kits, character.concept)
    matches = main + others or found(kits, character.concept)
    starters = [each[0] for each in groups.values() if len(each[0].picks) <= cards.MOST_LINES]
    first = [kit.id for kit in matches[:MOST_SUGGESTED] or starters[:MOST_OPEN]]
    # For someone who is building without kits, cards open on a tap. Each open one adds a sixth to `builder`.
    by_hand = not taken and is_begun(sheet)
    yours = [id for id in taken if id not in first]
    return {
        "matched": bool(matches),
        "names": ", ".join(by_id[id].name for id in first),
        "suggested": shown(SUGGESTED, first, 0 if by_hand else max(len(main), MOST_OPEN)),
        "yours": shown(YOURS, yours),
        "any_taken": bool(taken),
        "yours_open": len(yours) <= MOST_YOURS,
        "groups": [
            {
                "id": f"{crc32(name.encode()):x}",  # A group's name may be any text.
                "name": name or _("Other kits"),
                "count": len(each),
                "sample": ", ".join(kit.name for kit in each[:NAMES_IN_SAMPLE]),
                "open": any(f"{LISTED}-{kit.id}" in opened for kit in each),
                "cards": shown(LISTED, [kit.id for kit in each]),
            }
            for name, each in groups.items()
        ],
    }
