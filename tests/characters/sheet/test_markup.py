import pytest
from django.utils.safestring import mark_safe

from characters.sheet.views.markup import sum_of
from characters.sheet.views.sections import body
from rules.engine import Draft, Term, propose
from rules.games import games


def test_a_sums_name_is_escaped_unless_it_is_marked_safe():
    terms = (Term("<i>100%", 1),)
    assert "<b>Left</b>" in sum_of(terms, mark_safe("<b>Left</b>"), "1")
    plain = sum_of(terms, "<b>Left</b>", "1")
    assert "&lt;b&gt;Left" in plain and "&lt;i&gt;100%" in plain


@pytest.mark.parametrize("style", ["tiles", "table"])
def test_nothing_that_a_player_or_a_gm_writes_becomes_markup(db, style):
    bad = '"><script>'
    texts = dict.fromkeys(("name", "summary", "effect", "challenge", "time", "subject"), bad)
    house_rules = {
        "kinds": [{"id": "odd", "name": bad, "plural": bad, "pool": "ability", "max": 5}],
        "entries": [
            {"id": "oddity", "kind": "odd", "cost": "easy", "rating": ["iq", "dex"], "facts": {bad: bad}, **texts}
        ],
        "values": [{"id": "oddness", "name": bad, "group": "odd", "summary": bad, "unit": bad, "formula": "oddity"}],
        "sheet": [
            {"title": bad, "kinds": "odd", "style": style},
            {"title": f"{bad}2", "values": "odd", "style": style},
        ],
    }
    draft = Draft.model_validate({"picks": [{"trait": "oddity", "level": 1, "subject": bad, "text": bad}]})
    html = body(propose(games()["rtlb"].rules(house_rules=house_rules), None, draft))
    assert html.count("&quot;&gt;&lt;script&gt;") > 15
    assert "<script" not in html
