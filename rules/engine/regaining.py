"""After a rework, an advance that buys back what the character had gained in play."""

from collections.abc import Sequence

from .character import Draft, Pick
from .evaluation import propose
from .identity import key_of
from .ledger import State
from .ruleset import Rules


def regaining(rules: Rules, created: Sequence[Pick], had: State, now: State) -> Draft:
    """The levels that `had` holds above `created`, as far as they are legal and can be paid for."""
    first, held = {pick.id: pick.level for pick in created}, {key_of(rules, pick): pick for pick in now.picks}
    wanted, picks = [], tuple[Pick, ...]()
    for pick in had.picks:
        entry = rules.entries.get(pick.trait)
        if entry and not rules.kinds[entry.kind].earns and pick.level > first.get(pick.id, 0):
            line = held.get(key_of(rules, pick))
            if not line or line.level < pick.level:
                wanted.append(line.but(level=pick.level) if line else pick.but(id=""))
    # Twice over, since a line may need one that comes after it.
    for _ in range(2):
        for pick in list(wanted):
            if (sheet := propose(rules, now, Draft(picks=(*picks, pick)))).legal:
                picks = sheet.step.picks
                wanted.remove(pick)
    return Draft(picks=picks)
