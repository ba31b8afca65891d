"""Characters in a line or two. `rtlb` characters are average people unless their picks say otherwise."""

from rules.engine import Character, evaluate, load_rules

AVERAGE = {"rtlb": {"str": 2, "dex": 2, "iq": 2, "will": 2}}


def pick(trait, level=1, subject="", **fields):
    return {"trait": trait, "level": level, **({"subject": subject} if subject else {}), **fields}


def award(points):
    return {"award": points}


def advance(*picks):
    return {"picks": list(picks)}


def file(*picks, ruleset="rtlb", name="Test", **fields):
    named = {pick["trait"] for pick in picks}
    average = [pick(trait, level) for trait, level in AVERAGE.get(ruleset, {}).items() if trait not in named]
    return {"format": 1, "ruleset": ruleset, "name": name, "picks": [*average, *picks], **fields}


def sheet_of(document):
    character = Character.model_validate(document)
    rules = load_rules(character.ruleset, character.modules, character.settings, character.house_rules)
    return evaluate(rules, character)


def sheet(*picks, **fields):
    return sheet_of(file(*picks, **fields))


def errors(sheet):
    return sorted({problem.code for problem in sheet.errors})


def warnings(sheet):
    return sorted({problem.code for problem in sheet.problems if not problem.is_error})


def line(sheet, trait):
    return next(line for line in sheet.lines if line.entry.id == trait)


def ratings(sheet, trait):
    return {rating.id: rating.value for rating in line(sheet, trait).ratings}


def value(sheet, id):
    return sheet.values[id].value


# The sample character of Rules To Live By: 66 STAT points and 70 Ability points, all spent.
JOAN = (
    pick("str", 2),
    pick("dex", 2),
    pick("iq", 4),
    pick("will", 3),
    pick("compulsion-toward", 2, "Learning new things"),
    pick("lightweight", 2),
    pick("contact", 2, "Johns Hopkins University"),
    pick("item-source", 3, "Y Team lab", cost="easy"),
    pick("ancient-language", 2, "Latin"),
    pick("area-of-knowledge", 5, "Microbiology", cost="easy"),
    pick("biology", 4),
    pick("chemistry", 3),
    pick("library-use", 3),
    pick("parabiology", 1),
    pick("zoology", 2),
    pick("autopsy", 2),
    pick("cryptography", 1),
    pick("first-aid", 3),
    pick("logic-deduction", 1),
    pick("physician", 1),
    pick("surgery", 1),
)
