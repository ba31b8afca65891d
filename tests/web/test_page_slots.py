"""Templates keep to the apps' layers, and reach a higher app only through a slot."""

import inspect
import re
import tomllib

import pytest
from django.conf import settings
from django.template import RequestContext, Template, TemplateSyntaxError, engines
from django.utils.safestring import mark_safe

from builder.page_slots import SLOTS

ROOT = settings.BASE_DIR / "templates"
TEMPLATES = {path.relative_to(ROOT).as_posix(): path.read_text() for path in ROOT.rglob("*.html")}
PROJECT = tomllib.loads((settings.BASE_DIR / "pyproject.toml").read_text())
[LAYERS] = [each["layers"] for each in PROJECT["tool"]["importlinter"]["contracts"] if "web" in each.get("layers", ())]


def depth(name):
    """Of a template or a module. What belongs to no app, such as base.html, is as low as `web`."""
    app = re.split(r"[/.]", name)[0]
    app = "accounts" if app == "account" else app
    return LAYERS.index(app if app in LAYERS else "web")


def used_by(text):
    libraries = engines["django"].engine.libraries
    yield from re.findall(r"""{% (?:include|extends) ["']([^"']+)""", text)
    for names in re.findall(r"{% load (.*?) %}", text):
        yield from (libraries[name] for name in names.split() if name in libraries)


def test_no_template_includes_extends_or_loads_from_a_higher_app():
    uses = [(name, used) for name, text in TEMPLATES.items() for used in used_by(text)]
    assert ("characters/roster/campaign_for_gms.html", "campaigns/head.html") in uses
    assert [(name, used) for name, used in uses if depth(used) < depth(name)] == []


def test_every_slot_is_on_a_page_that_passes_what_its_fillers_take():
    found = [each for text in TEMPLATES.values() for each in re.findall(r'{% slot "(.*?)"(.*?)%}', text)]
    assert {name for name, _arguments in found} == set(SLOTS)
    for name, arguments in found:
        for filler in SLOTS[name]:
            inspect.signature(filler).bind("request", **dict.fromkeys(re.findall(r"(\w+)=", arguments)))


def test_a_slot_shows_its_fillers_in_order_and_escapes_plain_text(rf, monkeypatch):
    fillers = [lambda request, word: mark_safe("<hr>"), lambda request, word: "", lambda request, word: word]
    monkeypatch.setitem(SLOTS, "page.foot", fillers)
    context = RequestContext(rf.get("/"), {"typed": "<b>"})
    assert Template('{% slot "page.foot" word=typed %}').render(context) == "<hr>&lt;b&gt;"


def test_an_unknown_slot_is_an_error(rf):
    with pytest.raises(TemplateSyntaxError, match="no slot called 'nowhere'"):
        Template('{% slot "nowhere" %}').render(RequestContext(rf.get("/")))
