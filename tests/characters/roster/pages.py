import html
import re

HOSTILE = '<script>alert("x")</script>{{ 7 }}%(name)s'


def words(response):
    """What a reader sees in the page's main part, on one line."""
    main = response.text.partition("<main")[2].partition(">")[2].partition("</main>")[0]
    main = re.sub(r"</?(bdi|strong|a)\b[^>]*>", "", main)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", main)).split())


def at(table, page=""):
    return f"/campaigns/{table.campaign.id}/{page}"
