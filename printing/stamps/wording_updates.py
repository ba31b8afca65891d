"""Keeps a printed sheet current when only the wording of its rules changes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from copy import copy

from campaigns.models import Campaign
from characters import sheets
from characters.access import FullView
from characters.models import Character, Face
from characters.rule_changes.wording_updates import move
from printing.models import LastPrint, Stamp
from printing.stamps.snapshot import digest, public_snapshot, reworded, whole_snapshot
from rules.engine import Rules


def keep_current(
    campaign: Campaign, cast: Sequence[Character], moves: Mapping[str, str], sources: Sequence[Rules]
) -> None:
    """Puts what each print is recorded to have said into the new words."""
    if not moves:
        return
    faces = {face.id: face for face in Face.objects.filter(character__campaign=campaign)}
    stamps, prints = defaultdict(list), defaultdict(list)
    for id, subject in Stamp.objects.filter(campaign=campaign).values_list("id", "subject"):
        stamps[faces[subject].character_id if subject in faces else subject].append(id)
    for last in LastPrint.objects.filter(character__campaign=campaign):
        prints[last.character_id].append(last)
    for character in cast:
        if (character.id in stamps or character.id in prints) and move(moved := copy(character), moves):
            old, new = (FullView(each, sheets.sheet_in_play(each)) for each in (character, moved))
            for stamp in Stamp.objects.filter(id__in=stamps[character.id]):
                _restamp(stamp, old, new, faces.get(stamp.subject))
            marks = {digest(read(old)): digest(read(new)) for read in (public_snapshot, whole_snapshot)}
            for last in prints[character.id]:
                last.marks = [marks.get(mark, mark) for mark in last.marks]
                last.save(update_fields=["marks"])


def _restamp(stamp: Stamp, old: FullView, new: FullView, face: Face | None) -> None:
    if face and face.part not in old.sheet.parts:
        return
    before, after = (view.sheet.parts[face.part] if face else view.sheet for view in (old, new))
    stamp.public = reworded(stamp.public, before.public(), after.public())
    stamp.whole = stamp.whole and reworded(stamp.whole, before, after)
    stamp.save(update_fields=["public", "whole"])
