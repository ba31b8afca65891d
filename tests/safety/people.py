"""A campaign, its members and their characters, with a marker in every field. `season` adds what comes of play."""

from dataclasses import dataclass, field

from django.conf import settings
from django.utils.timezone import localdate

from accounts import tokens
from accounts.models import User
from campaigns import invitations
from characters.builder.drafts import Ticket
from characters.cast import assignment, loans
from characters.corrections import adjustments, waivers
from characters.create import npcs, services
from characters.factions import services as factions
from characters.kits import campaign_kits
from characters.kits import edits as kit_edits
from characters.ledger import steps
from characters.models import Character
from characters.notes import services as notes
from characters.review import approval
from characters.rule_changes import confirmation, unlocks
from characters.sheet import alternate_identities, profile, sharing
from rules import engine
from rules.engine import Draft, Pick
from rules.engine.character.answers import Answer
from rules.pinning import pinned
from tests.characters.rule_changes.changing import propose
from tests.characters.sheet.linked import ANIMAL
from tests.characters.sheet.making import give_portrait
from tests.rules.builders import AVERAGE, pick
from tests.safety.markers import marked, word
from tests.safety.rulebook import reworded
from tests.support.factories import CampaignFactory, MembershipFactory
from tests.support.table import Table, fresh


@dataclass(frozen=True)
class Game:
    id: str
    modules: list
    stat: dict  # What a STAT of the GM's own is.
    cheap: str
    renamed: str
    creature: str
    picks: list
    parts: list = field(default_factory=list)
    forms: tuple = ("",)  # How the names start of the routes whose forms are worth sending in this game.


RTLB = Game(
    "rtlb",
    ["magic", "supernatural", "alchemy", "weird-science", "contingency-envelopes", "one-round-combat"],
    {"kind": "stat", "cost": "very-hard"},
    "easy",
    "lie",
    "bear",
    [
        *(pick(id, level) for id, level in AVERAGE["rtlb"].items()),
        *(pick(id) for id in ("mana", "alchemy", "familiar", "alternate-identity")),
    ],
    [
        {
            "id": "cat",
            "kind": "familiar",
            "name": marked("Part.name"),
            "template": marked("Part.template"),
            "base": ANIMAL,
            "picks": [pick("dark-secret", 1, marked("Pick.subject, a familiar's secret"))],
        },
        {
            "id": "count",
            "kind": "identity",
            "name": marked("Part.name, an identity's"),
            "picks": [pick("contact", 1, marked("Pick.subject, an identity's"))],
        },
    ],
)
GLOWING_PORTAL = Game(
    "glowing-portal",
    [],
    {"kind": "attribute", "cost": "cheap"},
    "cheap",
    "stealth",
    "dog",
    [
        pick("write-in-advantage", 1, marked("Pick.subject"), cost=1, text=marked("Pick.text")),
        pick("write-in-advantage", 1, "Hidden", cost=1, text=marked("Pick.text, secret"), secret=True),
    ],
    forms=("auctions:", "builder", "submit", "approve", "dice:", "live:", "encounters:"),
)
GAMES = {game.id: game for game in (RTLB, GLOWING_PORTAL)}
# Ids as the form makes them, from the name, so that an id which gets out gives its entry away.
OWN, STAT, HIDDEN = word("Entry.name"), word("Entry.name, a STAT's"), word("Entry.name, hidden")
HIDDEN_STAT, UNLOCKED = word("Entry.name, a hidden STAT's"), word("Entry.name, hidden but unlocked")


class People:
    def __init__(self, game):
        self.game = game
        self.table = table = Table.set(
            game=game.id, modules=game.modules, name=marked("Campaign.name"), description=marked("Campaign.description")
        )
        self.campaign, self.gm = table.campaign, table.gm
        self._seat()
        self._write_rules()
        self._make_joan()
        self._make_others()
        self._gather_factions()
        self._save_kit()

    def _seat(self):
        table, self.staff = self.table, MembershipFactory(campaign=self.campaign, role="staff").user
        self.helper = MembershipFactory(campaign=self.campaign).user
        CampaignFactory(gm=table.other_gm, name=marked("Campaign.name, the other GM's"), game=self.game.id)
        table.owner.username, table.owner.email = word("User.username"), f"{word('User.email')}@example.org"
        table.owner.display_name = marked("User.display_name, the owner's")
        self.gm.display_name = marked("User.display_name, the GM's")
        others = (self.gm, table.fellow, self.staff, self.helper, table.other_gm)
        for user in others:
            user.email = f"{user.username}@example.org"
        User.objects.bulk_update((table.owner, *others), ["username", "email", "display_name"])
        tokens.issue(table.owner, marked("Token.name"))
        self.invitation = invitations.invite(self.campaign, self.gm)

    def _write_rules(self):
        skill, stat = (
            {"kind": "skill", "cost": self.game.cheap},
            {**self.game.stat, "min": "0", "default": 0, "start": 0},
        )
        words = {name: marked(f"Entry.{name}") for name in ("name", "summary", "category", "subject")}
        entries = [
            {**skill, **words, "id": OWN, "rating": STAT},
            {**stat, "id": STAT, "name": marked("Entry.name, a STAT's")},
            {**stat, "id": HIDDEN_STAT, "name": marked("Entry.name, a hidden STAT's"), "hidden": True},
            {**skill, "id": UNLOCKED, "name": marked("Entry.name, hidden but unlocked"), "hidden": True},
            {**skill, "id": "haggling", "name": "Haggling", "rating": HIDDEN_STAT},
            {**skill, "id": HIDDEN, "name": marked("Entry.name, hidden"), "hidden": True},
        ]
        entries[-1]["summary"] = marked("Entry.summary, hidden")
        rules = reworded(pinned(self.campaign.rules_id).game, self.game.cheap)
        entries += rules["entries"]
        rules |= {"entries": entries, "traits": {self.game.renamed: {"name": marked("Entry.name, a book entry's")}}}
        token = propose(self.table, house_rules=rules).token
        confirmation.confirm(self.campaign, self.gm, token, {}, marked("RulesVersion.note"))
        self.campaign.refresh_from_db()
        pending = {**skill, "id": word("Entry.name, pending"), "name": marked("Entry.name, pending")}
        traits = {self.game.renamed: {**rules["traits"][self.game.renamed], "banned": True}}
        propose(
            self.table,
            house_rules={**rules, "entries": [*entries, pending], "traits": traits},
            note=marked("Proposal.note"),
        )

    def _make_joan(self):
        table, gm = self.table, self.gm
        picks = [
            *self.game.picks,
            pick(self.game.renamed),
            pick("haggling"),
            pick("ornate", 1, "Derived", based_on=f"{OWN}:" + marked("Pick.subject, secret")),
            pick(OWN, 1, marked("Pick.subject"), alias=marked("Pick.alias"), id="open"),
            pick(OWN, 1, marked("Pick.subject, secret"), alias=marked("Pick.alias, secret"), secret=True, id="secret"),
        ]
        gear = [
            {"id": "own-1", "name": marked("StartingItem.name"), "note": marked("StartingItem.note"), "write_in": True},
            {"id": "own-2", "name": marked("StartingItem.name, secret"), "secret": True, "write_in": True},
        ]
        draft = Draft.model_validate({"picks": picks, "parts": self.game.parts, "gear": gear})
        joan = services.create(self.campaign, table.owner, "Joan", draft)
        words = [marked(f"Character.{name}") for name in ("name", "description", "biography", "concept")]
        answer = Answer(id="background", question="Background", text=marked("Character.answers"))
        profile.describe(joan, joan.profile_version, *words, [answer])
        give_portrait(joan)
        unlocks.set_unlocked(joan, gm, UNLOCKED, True)
        table.plus(joan, UNLOCKED)
        approval.approve(table.submit(joan, marked("Revision.reason")), gm, marked("Revision.comment"))
        steps.award(joan, gm, 30, marked("LedgerStep.note"))
        pool = next(iter(joan.summary["left"]))
        adjustments.give_points(joan, gm, joan.position, marked("LedgerStep.note, a correction's"), pool, 1)
        self.copy = services.copy(joan, self.campaign, table.owner, "Her double")
        table.put(joan, pick(OWN, 1, marked("Pick.subject, in a waiting advance")))
        self.revision = table.submit(joan, marked("Character.reason"))
        sharing.open_link(joan)
        self.face = None
        if self.game.parts:
            alternate_identities.describe(joan, "count", 1, marked("Face.name"), marked("Face.description"))
            alternate_identities.open_link(joan, "count")
            self.face = joan.faces.get()
        self.note = notes.write_for_gms(joan, gm, marked("Note.text, for the GMs"))
        self.joan = fresh(joan)

    def _make_others(self):
        table, gm = self.table, self.gm
        self.rival = _described(table.draft(owner=table.fellow), "the fellow's")
        [self.unclaimed] = assignment.write(self.campaign, [("Kit", marked("Character.player_name"))])
        _described(self.unclaimed, "to be claimed")
        notes.write_for_gms(self.unclaimed, gm, marked("Note.text, on the one to be claimed"))
        self.npc = npcs.create(self.campaign, marked("Character.name, an NPC's"))
        table.plus(self.npc, HIDDEN)
        self.lent = _described(npcs.create(self.campaign, "Innkeeper"), "a lent NPC's")
        for trait in (HIDDEN_STAT, "haggling"):
            table.plus(self.lent, trait)
        loans.lend(self.lent, self.helper, None, localdate())
        notes.write_for_gms(self.lent, gm, marked("Note.text, on a lent NPC"))
        # A waiver has to wait in the row until there is a ledger.
        self.beginner = table.draft(pick(self.game.renamed, 900), name="Her apprentice")
        waivers.waive(self.beginner, gm, 0, marked("Character.waivers"), f"level/{self.game.renamed}")

    def _gather_factions(self):
        open_to_all = factions.create(self.campaign, marked("Faction.name"), secret=False)
        self.faction = factions.create(self.campaign, marked("Faction.name, Joan's secret one"), secret=True)
        self.cabal = factions.create(self.campaign, marked("Faction.name, another secret one"), secret=True)
        factions.enrol(open_to_all, [self.joan.id, self.rival.id])
        factions.enrol(self.faction, [self.joan.id])
        factions.enrol(self.cabal, [self.lent.id, self.unclaimed.id])
        notes.write_for_faction(self.faction, self.gm, marked("Note.text, for her faction"))
        notes.write_for_faction(self.cabal, self.gm, marked("Note.text, for another faction"))

    def _save_kit(self):
        """With a secret line and a hidden entry, both ticked. An NPC takes it."""
        picks = (
            Pick(trait=OWN, subject=marked("Pick.subject, a kit's")),
            Pick(trait=OWN, subject=marked("Pick.subject, a kit's secret"), secret=True),
            Pick(trait=HIDDEN),
        )
        sheet = engine.propose(pinned(self.campaign.gm_rules_id), None, Draft(picks=picks, exempt=True))
        details = campaign_kits.Details(
            *(marked(f"CampaignKit.{name}") for name in ("name", "summary", "keywords")), True
        )
        lines = [choice.line.pick.id for choice in campaign_kits.choices_on(sheet) if choice.line.level]
        self.kit = campaign_kits.save(self.campaign, sheet, lines, details)
        npc = fresh(self.npc)
        kit_edits.take(npc, Ticket("kit", npc.version), self.kit.id)

    def share(self):
        sharing.share(self.joan, "sheet")
        if self.face:
            alternate_identities.share(self.joan, "count", "sheet")

    def unwritten(self):
        found = {
            "Character.link_token": self.joan.link_token,
            "Face.link_token": self.face and self.face.link_token,
            "Character.claim_token": Character.objects.get(id=self.unclaimed.id).claim_token,
            "Invitation.token": self.invitation.token,
            "User.password": self.table.owner.password.rpartition("$")[2],
            "Token.digest": self.table.owner.tokens.earliest("created").digest,
            "The site's secret key": settings.SECRET_KEY,
        }
        return {field: value for field, value in found.items() if value}


def _described(character, whose):
    name, biography = marked(f"Character.name, {whose}"), marked(f"Character.biography, {whose}")
    profile.describe(character, character.profile_version, name, "", biography)
    return character
