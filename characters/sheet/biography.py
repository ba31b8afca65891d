"""A biography's Markdown as HTML that can run nothing and fetch nothing."""

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

# With no rule for pictures, one is left as a link that the reader may choose to follow.
MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable("image")
TAGS = {"a", "blockquote", "br", "code", "em", "h3", "hr", "li", "ol", "p", "pre", "strong", "ul"}


def as_html(source: str) -> SafeString:
    tokens = MARKDOWN.parse(source)
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = "h3"  # Under the page's own "Biography".
    html = nh3.clean(
        MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}),
        tags=TAGS,
        attributes={"a": {"href"}, "ol": {"start"}},
        url_schemes={"http", "https", "mailto"},
        link_rel="nofollow noopener noreferrer",
    )
    return mark_safe(html)
