"""The built-in games' kits, and characters made of them."""

from rules.engine import Draft, load_pack, propose, starting_draft
from rules.engine.character.line_keys import key_of


def kits_of(game):
    return {kit.id: kit for kit in load_pack(game).play.kits.kits}


def with_kits(rules, *kits):
    """A new character that has every line of these kits, at the highest level that any asks for."""
    picks = [*starting_draft(rules).picks, *(pick for kit in kits for pick in kit.picks)]
    lines = {key_of(rules, pick): pick for pick in sorted(picks, key=lambda pick: pick.level)}
    return propose(rules, None, Draft(picks=tuple(lines.values())))
