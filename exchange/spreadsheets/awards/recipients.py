"""Finds the characters that a row of awards is for."""

import re
from collections import defaultdict

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.models import Character
from characters.roster import summaries
from exchange.spreadsheets.reader.rows import Row
from exchange.spreadsheets.reader.spelling import name_key, suggestion
from rules.engine.fields import MAX_NAME


class Cast:
    def __init__(self, campaign: Campaign) -> None:
        rows = summaries.rows_of(Character.objects.filter(campaign=campaign))
        self.by_id = {row.id.casefold(): row for row in rows}
        self.by_name = defaultdict[str, list[summaries.Row]](list)
        for row in rows:
            self.by_name[name_key(row.name)].append(row)

    def has(self, name: str) -> bool:
        return name_key(name) in self.by_name

    def identified(self, row: Row) -> summaries.Row | None:
        return self.by_id.get(row.name("id").casefold())

    def names_in(self, row: Row) -> list[str]:
        """One, unless the cell lists several characters, as a form's tick boxes do."""
        text = row.text("character")
        names = [name.strip() for name in re.split(r"[,;\n]| & | and ", text) if name.strip()]
        if len(names) > 1 and not self.has(text) and any(map(self.has, names)) and not self.identified(row):
            return [name[:MAX_NAME] for name in names]
        return [row.name("character")]

    def find(self, row: Row, name: str) -> summaries.Row:
        """An ID that is not of this campaign counts for nothing."""
        if found := self.identified(row):
            if name and name_key(name) != name_key(found.name):
                cause = _("This ID belongs to “%(other)s”, not “%(name)s”. Correct the name, or clear the ID.")
                raise row.fault("id", cause % {"other": found.name, "name": name})
            return found
        if not name and not row.blank("id"):
            raise row.fault("id", _("No character here has this ID."))
        if not name:
            raise row.fault("character", _("Say which character it is for."))
        if not (namesakes := self.by_name.get(name_key(name))):
            hint = suggestion(name, (each.name for each in self.by_id.values()))
            raise row.fault("character", _("No character here is called “%(name)s”.") % {"name": name} + hint)
        namesakes = [each for each in namesakes if plays(row, each)] or namesakes
        namesakes = [each for each in namesakes if each.approved and each.status != "archived"] or namesakes[:1]
        if len(namesakes) > 1:
            which = "; ".join(f"{each.player}, {each.namesake or each.label}: {each.id}" for each in namesakes[:5])
            cause = _("%(count)s characters are called “%(name)s”. Say which under Player or Character ID (%(which)s).")
            raise row.fault("character", cause % {"count": len(namesakes), "name": name, "which": which})
        return namesakes[0]


def plays(row: Row, character: summaries.Row) -> bool:
    """The roster gives a player as "Paula (@paula1)", and either half will do."""
    names = (character.player, *character.player.removesuffix(")").rsplit(" (@", 1))
    return name_key(row.name("player")).removeprefix("@") in map(name_key, names)
