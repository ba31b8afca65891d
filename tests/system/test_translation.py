"""Interface text is marked for translation, and a catalogue takes effect."""

import ast
import html
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from printing.pdf import translation

ROOT = Path(__file__).parents[2]
APPS = ("accounts", "campaigns", "characters", "exchange", "jobs", "play", "printing", "rules", "web")

NOT_PROSE = re.compile(
    r"{% blocktrans.*?{% endblocktrans\w* %}|{% comment.*?{% endcomment %}|{% block main_class %}.*?{% endblock %}"
    r"|{#.*?#}"
    r"|<(code|pre|kbd|svg)\b.*?</\1>",
    re.DOTALL,
)
READ_ALOUD = re.compile(r'\s(?:placeholder|title|alt|label|aria-label|data-confirm|data-copied)="([^"]*)"')
NAMES = {"Pointwright", "Discord", "CSV", "XLSX", "PDF", "openapi", "json"}

TOLD = re.compile(
    r"Refused|Stale|InvalidPlan|Short|PermissionDenied|(forms\.)?ValidationError|messages\.\w+|.*\.add_error"
    r"|notify|act_once|refusal_of|(\w+\.)?tell\w*|forms\.\w+Field|\w+_field|ProseField"
)


def unmarked_in(template):
    bare = re.sub(r"{%.*?%}|{{.*?}}", " ", NOT_PROSE.sub(" ", template))
    shown = " ".join([re.sub(r"<[^>]*>", " ", bare), *READ_ALOUD.findall(bare)])
    return [word for word in re.findall(r"[A-Za-z]{2,}", html.unescape(shown)) if word not in NAMES]


def literals_in(source):
    """Prose that is handed straight to a refusal, a message, a notification or a form's field."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in (call for call in calls if TOLD.fullmatch(ast.unparse(call.func))):
        for given in (*call.args, *(keyword.value for keyword in call.keywords if keyword.arg != "initial")):
            given = given.left if isinstance(given, ast.BinOp) else given
            for part in given.values if isinstance(given, ast.JoinedStr) else [given]:
                if isinstance(part, ast.Constant) and re.search(r"^.[A-Z][a-z]|[a-z] [a-z]", repr(part.value)):
                    yield part.value


def test_templates_have_no_unmarked_text():
    templates = [path for path in (ROOT / "templates").rglob("*") if path.is_file()]
    found = {str(path.relative_to(ROOT)): unmarked_in(path.read_text()) for path in templates}
    assert not {name: words for name, words in found.items() if words}


def test_refusals_messages_and_labels_are_marked():
    paths = (path for app in APPS for path in (ROOT / app).rglob("*.py"))
    sources = {str(path.relative_to(ROOT)): path.read_text() for path in paths}
    found = {name: list(literals_in(source)) for name, source in sources.items() if "rules/engine" not in name}
    assert not {name: texts for name, texts in found.items() if texts}


def test_translators_are_given_all_that_the_layouts_say():
    layouts = "".join(path.read_text() for path in (ROOT / "printing").rglob("*.typ"))
    assert set(re.findall(r'\bsay\(\s*"([^"]*)"', layouts)) == set(translation.IN_LAYOUTS)


VISIT = """
from django.test import Client
from printing.pdf.handouts import Handouts
from rules.engine import load_rules
from tests.printing.reading import text
print(Client(headers={"Host": "localhost"}).get("/accounts/login/").text)
print(text(Handouts(load_rules("rtlb")).blank_sheet().pdf))
"""
POLISH = {"Sign in": "Zaloguj się", "Character sheet": "Karta postaci", "Notes": "Notatki"}


@pytest.mark.long
@pytest.mark.skipif(not shutil.which("xgettext"), reason="needs GNU gettext")
def test_a_catalogue_made_as_the_docs_say_changes_pages_and_prints(tmp_path):
    ours = ("DJANGO_", "POINTWRIGHT_", "DATABASE_URL")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    environment |= {"POINTWRIGHT_DATA": str(tmp_path), "POINTWRIGHT_LANGUAGE": "pl", "PYTHONUTF8": "1"}

    # makemessages leaves passing files beside the templates, so it gets a copy that no other test is reading.
    source = tmp_path / "source"
    for folder in (*APPS, "builder", "templates"):
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__", "*.ttf"))

    def manage(*arguments, cwd=source):
        command = [sys.executable, ROOT / "manage.py", *arguments]
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    assert "warning" not in manage("makemessages", "--locale", "pl")
    catalogue = tmp_path / "locale/pl/LC_MESSAGES/django.po"
    text = catalogue.read_text("utf-8")
    # A catalogue that is filled in throughout must compile, which a plural with blanks of its own would not.
    filled = subprocess.run(["msgen", catalogue], capture_output=True, check=True).stdout
    subprocess.run(["msgfmt", "--check-format", "--output-file", tmp_path / "filled.mo", "-"], input=filled, check=True)
    for english, polish in POLISH.items():
        text = text.replace(f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{polish}"')
    catalogue.write_text(text, "utf-8")
    manage("compilemessages")
    shown = manage("shell", "--command", VISIT, cwd=ROOT)
    assert '<html lang="pl">' in shown and "<h1>Zaloguj się</h1>" in shown
    assert "Karta postaci" in shown and "Notatki" in shown
