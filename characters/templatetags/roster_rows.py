"""The body of a GM's roster. As a template it makes `roster` take 2.5 times as long, and `roster-2000` 3.4 times."""

from collections.abc import Iterable, Mapping
from functools import cache
from html import escape

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from characters.roster.summaries import Row
from rules.engine.sheet.pools import pool_names
from rules.pinning import pinned

register = template.Library()


@register.simple_tag
def roster_rows(rows: Iterable[Row], pools: Mapping[str, str], excerpts: Mapping[str, str]) -> SafeString:
    @cache
    def badge(status: str, label: str, flagged: bool) -> str:
        mark = f' <span class="badge bad">{escape(_("Breaks a rule"))}</span>' if flagged else ""
        return render_to_string("characters/status.html", {"status": status, "label": label}).strip() + mark

    @cache
    def points(pool: str, left: int | None, rules_id: str, approved: bool) -> str:
        """A draft's points are not yet what the column calls them, so its cell names them."""
        name = pool_names(pinned(rules_id), approved).get(pool, pools[pool])
        note = f' <small class="own-name">{escape(name)}</small>' if name != pools[pool] else ""
        tone = " muted" if not left else " debt" if left < 0 else ""
        text = "–" if left is None else escape(str(left)).replace("-", "−")
        return f'<td class="num{tone}" data-label="{escape(name)}">{text}{note}</td>'

    pages = reverse("character", args=["-"]).removesuffix("-/")  # Once, since it takes longer than a row.

    def line(row: Row) -> str:
        namesake = f' <span class="muted small">{escape(row.namesake)}</span>' if row.namesake else ""
        if row.id in excerpts:
            namesake += f'<small class="excerpt" dir="auto">{escape(excerpts[row.id])}</small>'
        return (
            f'<tr><th scope="row"><a href="{pages}{escape(row.id)}/"><bdi>{escape(row.name)}</bdi></a>{namesake}'
            f"</th><td><bdi>{escape(row.player)}</bdi></td><td>{badge(row.status, row.label, row.flagged)}</td>"
            f"{''.join([points(pool, row.left.get(pool), row.rules_id, row.approved) for pool in pools])}</tr>"
        )

    return SafeString("\n".join(map(line, rows)))
