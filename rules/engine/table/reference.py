"""A game's rules reference: its topics, with the cheat sheet's tables in their places."""

from dataclasses import dataclass

from rules.engine.errors import unknown
from rules.engine.play_schemas import PLAY_FOLDER, Play
from rules.engine.play_schemas.guide.reference import Topic
from rules.engine.play_schemas.printing import Table
from rules.engine.table.cheat_sheet import rule_tables
from rules.engine.table.tables_in_use import DIFFICULTY, Tabletop


@dataclass(frozen=True)
class Article:
    topic: Topic
    chapter: str  # Empty for a table that no topic shows.
    tables: tuple[Table, ...]


def articles(top: Tabletop) -> list[Article]:
    """Those whose module is on. A table of the cheat sheet that no topic shows is a topic of its own."""
    titled = {table.title: table for table in rule_tables(top)}
    found, shown = [], set[str]()
    for chapter in top.play.reference.chapters if top.play.reference else ():
        for topic in chapter.topics:
            if top.has(topic.module):
                tables = (titled.get(each) if isinstance(each, str) else each for each in topic.tables)
                found.append(
                    Article(topic, chapter.name, tuple(each for each in tables if each and top.has(each.module)))
                )
                shown.update(each for each in topic.tables if isinstance(each, str))
    for number, (title, table) in enumerate(titled.items(), 1):
        if title not in shown:
            found.append(Article(Topic(id=f"table-{number}", name=title, module=table.module), "", (table,)))
    return found


def check_reference(play: Play, modules: set[str], home: str) -> None:
    titles = {table.title for table in play.printing.cheat_sheet} if play.printing else set()
    titles |= {each.name for each in (*play.tables.choices, *play.tables.charts)} if play.tables else set()
    titles |= {DIFFICULTY} if play.dice and play.dice.tasks else set()
    for topic in play.reference.topics if play.reference else ():
        place = f"{home}/{PLAY_FOLDER}/reference.yaml", topic.name
        for module in (topic.module, *(table.module for table in topic.tables if isinstance(table, Table))):
            if module and module not in modules:
                raise unknown("module", module, modules, *place)
        for title in topic.tables:
            if isinstance(title, str) and title not in titles:
                raise unknown("table", title, titles, *place)
