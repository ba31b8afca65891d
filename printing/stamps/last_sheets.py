"""Whether the sheet that was last printed for a character is still current, for the door."""

from collections.abc import Sequence

from characters import sheets
from characters.access import FullView
from characters.models import Character
from characters.questions.answers import load_ties
from play.door.hooks import LastSheet
from printing.models import Stamp
from printing.stamps.revisions import oldest_first
from printing.stamps.snapshot import changes, has_sheet, public_changes, public_snapshot, whole_snapshot


def last_sheets(characters: Sequence[Character]) -> dict[str, LastSheet]:
    """It tells staff no more than scanning that sheet would."""
    stamps = oldest_first({each.campaign_id for each in characters}, [each.id for each in characters])
    rows = list(stamps.values_list("subject", "id", "printed"))
    last = {subject: id for subject, id, printed in rows if printed}
    # Of prints with no date, any may be the last.
    wanted = [id for subject, id, _printed in rows if last.get(subject, id) == id]
    by_id, found = {each.id: each for each in characters}, dict[str, LastSheet]()
    load_ties(by_id[subject] for subject, _id, _printed in rows)
    for stamp in Stamp.objects.filter(id__in=wanted):
        if has_sheet(stamp.public) and not (stamp.subject in found and found[stamp.subject].current):
            view = FullView(character := by_id[stamp.subject], sheets.sheet_in_play(character))
            if stamp.whole:
                changed = changes(stamp.whole, whole_snapshot(view))
            else:
                changed = public_changes(stamp.public, public_snapshot(view))
            found[stamp.subject] = LastSheet(stamp.revision, not changed)
    return found
