"""Changing a table's rules through the preview. Easy skills cost 1, 3, 6 for levels 1 to 3, and Hard ones 2, 6, 12."""

from campaigns.house_rules import proposals
from characters.rule_changes import confirmation, impact


def propose(table, traits=None, **changes):
    if traits is not None:
        changes["house_rules"] = {"traits": traits}
    proposals.save(table.campaign, table.gm, proposals.current(table.campaign).version, **changes)
    return impact.preview(table.campaign)


def confirm(table, preview, choice):
    chosen = {case.character.id: choice for case in preview.cases}
    ready = confirmation.prepare(table.campaign, preview.token)
    confirmation.confirm(table.campaign, table.gm, preview.token, chosen, ready=ready)


def change(table, choice, traits=None, **changes):
    preview = propose(table, traits, **changes)
    confirm(table, preview, choice)
    return preview


def names(preview):
    return [case.character.name for case in preview.cases]
