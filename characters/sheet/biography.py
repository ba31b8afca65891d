"""A biography's Markdown as HTML that can run nothing and fetch nothing."""

from collections.abc import Iterable, Mapping

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

TAGS = {"a", "blockquote", "br", "code", "em", "h3", "hr", "li", "ol", "p", "pre", "strong", "ul"}


def parser() -> MarkdownIt:
    # With no rule for pictures, one is left as a link that the reader may choose to follow.
    return MarkdownIt("commonmark", {"html": False, "breaks": True}).disable("image")


MARKDOWN = parser()


def as_html(source: str, markdown: MarkdownIt = MARKDOWN) -> SafeString:
    tokens = markdown.parse(source)
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = "h3"  # Under the page's own "Biography".
    return mark_safe(cleaned(markdown.renderer.render(tokens, markdown.options, {})))


def cleaned(html: str, more_tags: Iterable[str] = (), more_attributes: Mapping[str, set[str]] | None = None) -> str:
    return nh3.clean(
        html,
        tags={*TAGS, *more_tags},
        attributes={"a": {"href"}, "ol": {"start"}, **(more_attributes or {})},
        url_schemes={"http", "https", "mailto"},
        link_rel="nofollow noopener noreferrer",
    )
