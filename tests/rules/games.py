"""The invented game beside the real ones, and random play in any of them."""

from pathlib import Path

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from rules.engine import Character, Pick, apply, award, edited, evaluate, load_pack, propose, starting_draft
from rules.engine.packs.load import pack_folders
from tests.rules.builders import file
from tests.support.sizes import examples

SHELF = Path(__file__).parents[2] / "docs" / "examples"
SKYFARERS = load_pack("skyfarers", SHELF)


def skyfarer(*picks, settings=None, **fields):
    character = Character.model_validate(file(*picks, ruleset="skyfarers", **fields))
    return evaluate(SKYFARERS.rules(settings=settings), character)


def every_ruleset():
    """Each game bare, with every module that takes nothing away, and with all of them."""
    for id in pack_folders(SHELF):
        pack = load_pack(id, SHELF)
        yield pack.rules()
        yield pack.rules(name for name, module in pack.modules.items() if not module.replaces)
        if any(module.replaces for module in pack.modules.values()):
            yield pack.rules(pack.modules)


def name_of(rules):
    return f"{rules.id}-{len(rules.modules)}-modules"


def a_pick(random, rules, entry):
    base = random.choice(rules.base_choices[entry.id] or [""]) if entry.base else ""
    source = rules.entries[base] if entry.cost == "base" and base else entry
    return Pick(
        trait=entry.id,
        level=random.randint(1, 3)
        if isinstance(source.cost, str) and source.cost not in ("options", "proposed")
        else 1,
        subject=random.choice(["Ash", "Birch", "Cedar"]) if entry.subject else "",
        cost=random.choice(source.costs) if source.cost == "varies" else 3 if source.cost == "proposed" else None,
        based_on=base,
        options={o.id: random.choice(o.choices).id if o.choices else o.min for o in (*entry.options, *source.options)},
    )


def an_edit(random, sheet):
    """A new line, or a held one raised or lowered. Entries that bear on held ones come up most."""
    rules, held = sheet.rules, [pick for lines in sheet.build.held.values() for pick in lines]
    line = random.choice(held)
    if random.random() < 0.4:
        return line.but(level=max(0, line.level + random.choice([-1, 1, 1])))
    watchers = rules.dependencies.watchers
    near = [e for e in rules.on_offer if e.id in watchers[line.trait] or line.trait in watchers[e.id]]
    entry = random.choice(near if random.random() < 0.6 else rules.on_offer)
    pick = a_pick(random, rules, entry)
    same = [old for old in sheet.build.held.get(entry.id, ()) if old.subject == pick.subject or not entry.subject]
    return same[0].but(level=same[0].level + 1) if same else pick


def a_sheet(random, rules):
    """A draft or an advance, legal or not."""
    sheet = propose(rules, None, starting_draft(rules))
    for _ in range(random.randint(0, 12)):
        sheet = edited(sheet, [an_edit(random, sheet)])
    if random.random() < 0.5:
        sheet = propose(rules, apply(rules, sheet.state, award(rules, sheet.state, random.randint(0, 30))))
        for _ in range(random.randint(0, 5)):
            sheet = edited(sheet, [an_edit(random, sheet)])
    return sheet


def at_random(full):
    """Gives a test `random`, seeded alike on each run."""
    search = settings(max_examples=examples(full), derandomize=True, phases=[Phase.generate], deadline=None)
    return lambda test: search(given(random=st.randoms(use_true_random=True))(test))
