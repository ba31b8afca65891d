"""Links in the docs, and mentions of the docs in the source, lead somewhere."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md")]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_relative_link_and_anchor_resolves():
    links = [(page, link) for page in PAGES for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page))]
    assert links
    assert [f"{page.name}: {link}" for page, link in links if not resolves(page, link)] == []


def test_every_page_that_the_source_mentions_exists():
    folders = [ROOT / "templates", ROOT / "static", *(each.parent for each in ROOT.glob("*/__init__.py"))]
    files = [
        file for folder in folders for file in folder.rglob("*") if file.suffix in {".py", ".html", ".js", ".yaml"}
    ]
    mentions = [(file, name.decode()) for file in files for name in re.findall(rb"docs/[\w-]+\.md", file.read_bytes())]
    assert mentions
    assert [f"{file.relative_to(ROOT)}: {name}" for file, name in mentions if not (ROOT / name).exists()] == []
