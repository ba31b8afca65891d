import os
import re
import subprocess
import sys

from django.conf import settings

from accounts import tokens
from builder.api.root import api
from characters.review import advances
from rules import engine
from rules.engine import Pick
from tests.support.table import fresh


def page(name):
    return (settings.BASE_DIR / "docs" / name).read_text()


def example_in(name):
    return re.search(r"```python\n(.*?)```", page(name), re.DOTALL)[1]


def test_the_ten_line_bot_awards_once_however_often_it_runs(live_server, transactional_db, table):
    joan, bot = table.approved(xp=20), example_in("api.md")
    table.draft(name="Unfinished")
    table.submit(table.draft(name="New", owner=table.fellow))
    advances.advance(fresh(joan), table.owner, [Pick(trait="surgery", level=2)], "Practice", False)
    env = {**os.environ, "SITE": live_server.url, "TOKEN": tokens.issue(table.gm, "Bot"), "no_proxy": "*"}
    said = [subprocess.check_output([sys.executable, "-S", "-c", bot], env=env, text=True) for _ in range(2)]
    assert len(bot.splitlines()) <= 10
    assert said[0] == said[1] and said[0].startswith("Joan {") and len(said[0].splitlines()) == 1
    assert [step.priced.awarded for step in joan.ledger.filter(kind="award")] == [20, 5]


def test_the_engines_example_prints_what_it_says(capsys):
    example = example_in("engine.md")
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"  # (.*)", example)


def test_every_public_name_of_the_engine_is_documented():
    assert [name for name in engine.__all__ if not re.search(rf"`{name}[`(]", page("engine.md"))] == []


def test_the_docs_page_lists_every_route_to_a_visitor_and_its_links_lead_somewhere(db, client):
    html = client.get("/api/v1/", follow=True).content.decode()
    assert all(f"<code>{path.removeprefix('/api/v1/')}</code>" in html for path in api.get_openapi_schema()["paths"])
    assert set(re.findall(r'href="#(\w+)"', html)) <= set(re.findall(r'id="(\w+)"', html))
    assert not re.search(r'(src|href)="(https?:)?//', html)
