from django.utils.safestring import mark_safe

from characters.templatetags.sheets import sheet_sum
from rules.engine import Term


def test_text_is_escaped_even_after_the_same_text_was_rendered_as_markup():
    terms = (Term("<i>100%", 1),)
    assert "<b>Left</b>" in sheet_sum(terms, mark_safe("<b>Left</b>"), "1")
    plain = sheet_sum(terms, "<b>Left</b>", "1")
    assert "&lt;b&gt;Left" in plain and "&lt;i&gt;100%" in plain
