"""A roster, and each template, imports back whole."""

import pytest

from campaigns import services
from characters import sheets
from characters.cast import retirement
from characters.create import npcs
from characters.create import services as create_services
from characters.factions import services as factions
from characters.ledger import checkpoints, reconcile, steps
from characters.review import approval
from exchange.spreadsheets.cast.importer import Characters
from exchange.spreadsheets.exports import formats, roster
from rules.engine import Draft, Pick, load_pack, propose
from rules.engine.character.picks import Lot
from rules.engine.generator.generate import generate
from rules.engine.packs.ready_made_drafts import concepts, draft_of
from rules.engine.sheet.linked import new_part
from rules.pinning import pinned
from tests.exchange.spreadsheets.casts import bring, plan_for, written
from tests.rules.builders import pick
from tests.support.factories import CampaignFactory
from tests.support.table import Table, fresh

FORMATS = (formats.as_csv, formats.as_xlsx)


def gist(sheet):
    """What a player would see on it, and what later prices depend on."""
    lines = [(line.label, line.level, line.cost, line.secret, line.facts, line.pick.locked) for line in sheet.lines]
    return {
        "lines": sorted((*line[:4], sorted(line[4]), line[5]) for line in lines),
        "values": {id: figure.value for id, figure in sheet.values.items()},
        "left": {} if sheet.exempt else {id: sheet.state.purse(id).balance for id in sheet.rules.pools},
        "marks": (sheet.creation, sheet.exempt, sheet.state.gained, sheet.state.lent, sheet.waived),
        "public": sorted(line.label for line in sheet.public().lines),
        "parts": [(part.name, part.part.kind, part.part.template, gist(part)) for part in sheet.parts.values()],
    }


def cast_of(campaign):
    found = [
        (each.name, each.standing, each.biography.replace("\xa0", " "), gist(sheets.sheet_in_force(each)))
        for each in campaign.characters.all()
    ]
    return sorted(found, key=repr)


def comes_back(campaign, empty):
    """`empty` has the same rules. Gives the warnings."""
    rows = list(roster.table(campaign))
    plans = [plan_for(empty, save(rows)) for save in FORMATS]
    assert not plans[0].errors and plans[0].outcomes == plans[1].outcomes
    bring(empty, FORMATS[0](rows))
    for before, after in zip(cast_of(campaign), cast_of(empty), strict=True):
        assert after[-1]["lines"] == before[-1]["lines"]
        assert after == before
    assert not any(list(reconcile.faults_of(each)) or checkpoints.rebuild(each) for each in empty.characters.all())
    return [warning for outcome in plans[0].outcomes for warning in outcome.warnings]


def approved(table, name, draft):
    character = create_services.create(table.campaign, table.owner, name, draft)
    approval.approve(table.submit(character), table.gm)
    return fresh(character)


def advanced(table, character, xp, draft):
    steps.award(character, table.gm, xp, "Episode 1")
    character = fresh(character)
    character.draft, character.draft_rules_id = sheets.stored(draft), character.rules_id
    character.save()
    approval.approve(table.submit(character), table.gm)


RULES = [("rtlb", []), *((game, list(load_pack(game).modules)) for game in ("rtlb", "glowing-portal"))]


@pytest.mark.parametrize(("game", "modules"), RULES)
def test_generated_and_ready_made_characters_come_back(db, game, modules):
    table, pack = Table.set(game=game, modules=modules), load_pack(game)
    rules = pinned(table.campaign.rules_id)
    for made in generate(pack.play.generator, rules, seed=1, count=2, xp=21):
        character = approved(table, made.name, Draft(picks=made.picks))
        advanced(table, character, 21, Draft(picks=made.history[-1].picks))
    for concept in concepts(pack, rules)[:1]:
        create_services.create(table.campaign, table.fellow, concept.name, draft_of(rules, concept))
    for template in list(npcs.templates_for(table.campaign).values())[::12]:
        npcs.create(table.campaign, f"Stock {template.name}", template)
    assert comes_back(table.campaign, CampaignFactory(game=game, modules=modules)) == []


@pytest.mark.parametrize(("game", "modules"), RULES[1:])
def test_every_entry_is_written_so_that_it_is_read_back(db, game, modules):
    campaign = CampaignFactory(game=game, modules=modules)
    known, rules = Characters().headings(campaign), pinned(campaign.rules_id)
    (titles,) = Characters().template(campaign, "characters")
    assert [known(title).split(":")[1] for title in titles[-len(rules.on_offer) :]] == [e.id for e in rules.on_offer]
    assert all(known(title) for group in Characters().meanings(campaign).values() for title in group)
    picks = []
    for entry in rules.on_offer:
        base = rules.base_choices.get(entry.id, ("",))[-1:] or ("",)
        each = Pick(
            trait=entry.id, subject="Lie" * bool(entry.subject), text="Flies" * bool(entry.describe), based_on=base[0]
        )
        cost = {"varies": entry.costs[-1] if entry.costs else None, "proposed": 7}.get(entry.cost)
        options = {option.id: option.choices[-1].id if option.choices else option.min for option in entry.options}
        picks.append(each.but(cost=cost, options=options))
    create_services.create(campaign, None, "Everything", Draft(picks=picks, exempt=True))
    comes_back(campaign, CampaignFactory(game=game, modules=modules))


AWKWARD = [
    *("None", "yes", "Area 51", "Apollo 3", "World War II", "3 wishes", "French, German", "A; B | C", "Law and Order"),
    *(
        "secret",
        "easy",
        "Smile :)",
        "(",
        '6" nails',
        '"Quoted"',
        "“Curly”",
        "=1+1",
        "[3]",
        "●●",
        "Gin x2",
        "Łódź ★ 山田",
    ),
]


def test_awkward_words_secrets_and_history_come_back(db):
    modules = ["experienced-characters", "status"]
    table = Table.set(modules=modules)
    old = pick("experience", options={"tier": "old-hand"})
    picks = [
        old,
        pick("status", 3, secret=True),
        pick("native-language", 0, "Urdu"),
        pick("lie", 2, alias='Fib; "tall" (3)'),
    ]
    picks += [
        pick("dark-secret", 1, "Forger"),
        pick("addiction-to", 1, "Gin", secret=True),
        pick("contact", 1, "Bob", secret=True),
    ]
    ada = table.approved(*picks, *(pick("language", 1, subject) for subject in AWKWARD), name="Ada")
    advanced(table, ada, 7, Draft(picks=[pick("lie", 3)]))
    bram = table.approved(old, pick("dark-secret", 2, "Known to all", secret=False), name="Total")
    type(bram).objects.filter(id=bram.id).update(
        secrets={"free:native-language": True}, standing="dead", biography="One\n\nTwo"
    )
    table.approved(old, pick("iq", 3), name="Ada", owner=table.fellow)
    lot = Lot(id="prize", label="Won", picks=[Pick(trait="luck", level=2, locked=True)])
    create_services.create(table.campaign, table.owner, "Cy", Draft(picks=[old], lots=[lot]))
    empty = CampaignFactory(modules=modules)
    assert comes_back(table.campaign, empty) == []
    # An Old Hand gets half of each award.
    assert any(each.checkpoint and each.checkpoint.get("gained") == "7/2" for each in empty.characters.all())
    assert not plan_for(table.campaign, formats.as_csv(roster.table(table.campaign))).writes


def test_linked_characters_come_back(db):
    modules = ["magic", "supernatural"]
    table, pack = Table.set(modules=modules), load_pack("rtlb")
    rules = pinned(table.campaign.rules_id)
    picks = [
        pick("mana", 1),
        pick("familiar", 2),
        pick("alternate-identity", 1),
        pick("supernatural-creature"),
        pick("shapeshifter", 1),
    ]
    owner = propose(rules, None, Draft(picks=picks), "Ada")
    animal = next(each for each in pack.templates.values() if "animal" in each.tags and each.lacks)
    familiar = new_part(owner, rules.parts["familiar"], "tom", "Tom", animal)
    mask = new_part(owner, rules.parts["identity"], "mask", "The Mask")
    mask = mask.model_copy(update={"picks": (Pick(trait="contact", subject="A fence", level=2, secret=True),)})
    draft = Draft(picks=picks, parts=[familiar, mask, new_part(owner, rules.parts["form"], "wolf", "Wolf")])
    ada = approved(table, "Ada", draft)
    advanced(
        table,
        ada,
        12,
        Draft(parts=[{"id": "tom", "picks": [pick("lie", 2)]}, {"id": "wolf", "picks": [pick("str", 3)]}]),
    )
    create_services.create(table.campaign, table.fellow, "Bram", draft)
    assert comes_back(table.campaign, CampaignFactory(modules=modules)) == []


def test_transfers_come_back(db):
    rules = {"game": "glowing-portal", "modules": ["transfers"]}
    table, empty = Table.set(**rules), CampaignFactory(**rules)
    draft = Draft(picks=[pick("will", 3)], transfers=[{"from": "attributes", "to": "skills", "points": 12}])
    approved(table, "Ada", draft)
    create_services.create(table.campaign, table.fellow, "Bram", draft)
    assert comes_back(table.campaign, empty) == []
    assert empty.characters.get(name="Ada").ledger.get().priced.transfers == draft.transfers


CLASHES = (
    "Money|Player|Name|Character|Traits|Level|Secret|XP|Skills|Ability left|Character ID|Strength|C++|C#|C|★|A; B (2)"
)


def test_house_entries_that_are_named_like_headings_or_each_other_come_back(db):
    names = [*CLASHES.split("|"), "Haggle", "Haggle", "Timestamp"]
    entries = [{"id": f"own-{n}", "name": name, "kind": "skill", "cost": "very-easy"} for n, name in enumerate(names)]
    entries += [{"id": "cash", "name": "Cash", "kind": "stat", "cost": "easy"}]
    entries += [{"name": "Vanish", "kind": "skill", "cost": 4, "hidden": True}]
    table = Table.set()
    other, third = CampaignFactory(), CampaignFactory()
    for each in (table.campaign, other, third):
        services.change_rules(each, each.gm, 1, [], {}, {"entries": entries})
    table.approved(pick("haggle", 3), pick("cash", 2), *(pick(f"own-{n}", 1 + n % 2) for n in range(len(names))))
    create_services.create(table.campaign, None, "Ghost", Draft(picks=[pick("vanish")], exempt=True))
    bring(table.campaign, "Name,Vanish,XP\nSpy,yes,0")
    assert comes_back(table.campaign, other) == []
    assert other.characters.get(name="Spy").unlocked == ["vanish"]
    (titles,), offered = Characters().template(third, "characters"), pinned(third.rules_id).on_offer
    levels = [2 if entry.id.startswith("own-") or entry.id == "cash" else "" for entry in offered]
    row = ["Ada", "Kim", 5, 5, 0, 12, *levels]
    ada = bring(third, written([titles, row]))["Ada"]
    held = {each["trait"] for each in ada.checkpoint["picks"] if each.get("level") == 2}
    assert held >= {"cash", *(f"own-{n}" for n in range(len(names)))}
    assert (ada.player_name, ada.summary["left"]) == ("Kim", {"stat": 5, "ability": 0})


def test_more_lines_than_one_cell_holds_come_back(db):
    campaign = CampaignFactory()
    picks = [pick("language", 1, f"{'Lorem ipsum ' * 15}{number}") for number in range(200)]
    create_services.create(campaign, None, "Polyglot", Draft(picks=picks, exempt=True))
    comes_back(campaign, CampaignFactory())


def test_what_a_roster_cannot_carry_is_said(table):
    ada, gone = table.approved(name="Ada", xp=9), table.approved(name="Gone", owner=table.fellow)
    table.plus(fresh(ada), "lie")
    table.submit(fresh(ada))
    retirement.archive(fresh(gone), table.gm)
    factions.enrol(factions.create(table.campaign, "Rats, Inc.", secret=True), [ada.id])
    plan = plan_for(CampaignFactory(), formats.as_csv(roster.table(table.campaign)))
    assert plan.outcomes[0].warnings == [
        "This is the approved character. The change that was in review is not in the sheet."
    ]
    assert plan.outcomes[1].text.startswith("It is archived")
    assert plan.work[0].factions == ("Rats, Inc.",)
    assert any("ledgers, advances in progress, items" in note for note in plan.notes)


def test_a_roster_of_the_first_release_brings_its_traits_or_says_what_it_lacks(db):
    campaign = CampaignFactory(modules=["status"])
    titles = "Character,Player,Status,Factions,STAT left,Ability left,STR,DEX,IQ,WILL,Status,Traits,Secret traits"
    titles += ",Linked characters,Character ID"
    row = "Ada,No player,Approved,,3,4,2,2,3,2,6,Fib (Lie) 3; Native Language 4; Language: Urdu 2"
    row += ",Dark Secret: Forger 1,Tom,abc"
    plan = plan_for(campaign, f"{titles}\n{row}")
    (ada,) = plan.outcomes
    assert any("wrote no options, costs or bases" in note for note in plan.notes)
    assert ada.text == "No player yet · Left: STAT 3, Ability 4"
    assert {"Status 6", "Fib (Lie) 3", "Language: Urdu 2", "Dark Secret: Forger 1"} <= set(ada.details)
    assert ada.warnings == ["The sheet has only the names of its linked characters, which are left out: Tom."]
    (error,) = plan_for(campaign, f"{titles}\n{row.replace('Language: Urdu', 'Area of Knowledge: Clocks')}").errors
    assert "needs a cost" in error.text
