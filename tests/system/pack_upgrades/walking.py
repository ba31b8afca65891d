"""Follows every link that a campaign shows to someone, and sends the forms of its tools."""

from tests.safety.crawling import Crawl
from tests.safety.routes import Walker

TOOLS = ("live", "roll", "workshop", "designs", "encounters", "generate", "fill", "envelopes", "downtime")
TOOLS += ("blackmail", "auctions", "goods", "npcs")


def _is_a_tool(path):
    return not set(path.split("/")).isdisjoint(TOOLS)


def walk(user, *starts, tools=False):
    """The pages that opened, and the dead ends. With `tools` it keeps to those, and sends their forms too."""
    walker, opened, faults = Walker(user), set(), []
    wanted = _is_a_tool if tools else lambda path: path.startswith(("/campaigns/", "/characters/"))
    crawl = Crawl(walker, starts, wanted=wanted, alike=1)
    for path, _scripted, response, _reading in crawl:
        if response.status_code == 404 or response.status_code >= 500:
            faults.append((path, response.status_code))
        elif response.status_code == 200:
            opened.add(path.partition("?")[0])
    for form in crawl.forms.values() if tools else ():
        answers = form.send(walker) if _is_a_tool(form.path) else ()
        faults += [(form.method, form.path, each.status_code) for each in answers if each.status_code >= 500]
    return opened, faults
