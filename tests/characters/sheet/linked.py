"""A character with a familiar, another form and an alternate identity, each with words planted in it."""

from characters.create import services
from characters.review import approval
from rules.engine import Draft
from tests.rules.builders import pick

MODULES = ["magic", "supernatural"]
ANIMAL = [pick("str", 1), pick("dex", 5), pick("iq", 1), pick("will", 1), pick("tiny", 1)]
AVERAGE = [pick(stat, 2) for stat in ("str", "dex", "iq", "will")]
SHIFTER = [pick("supernatural-creature", id="supernatural-creature"), pick("shapeshifter", id="shapeshifter")]
PICKS = [*AVERAGE, pick("familiar", 2, id="familiar"), *SHIFTER, pick("alternate-identity", id="alternate-identity")]
PARTS = [
    {
        "id": "cat",
        "kind": "familiar",
        "name": "Felicity",
        "template": "House cat",
        "base": [{**line, "id": line["trait"]} for line in ANIMAL],
        "picks": [pick("dodge", 2, id="dodge"), pick("dark-secret", 1, "Ate the canary", id="dark-secret")],
    },
    {"id": "wolf", "kind": "form", "name": "Greymuzzle", "picks": [*AVERAGE, *SHIFTER, pick("dodge", 3, id="dodge")]},
    {
        "id": "count",
        "kind": "identity",
        "name": "Count Orlok",
        "picks": [
            pick("wealth", 2, id="wealth"),
            pick("blackmail-material", 1, "The bishop", id="bishop", secret=True),
        ],
    },
]


def morgana(table, approved=True, name="Morgana"):
    draft = Draft.model_validate({"picks": PICKS, "parts": PARTS})
    character = services.create(table.campaign, table.owner, name, draft)
    if approved:
        approval.approve(table.submit(character), table.gm)
    return character
