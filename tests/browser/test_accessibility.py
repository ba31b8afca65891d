import pytest

from tests.browser.accessibility import Auditor

PAGE = '<html lang="en"><title>Rows</title><main><h1>Rows</h1><ul>{}</ul></main></html>'
ROW = '<li><button type="button" style="padding: 1em">{}</button></li>'


def test_a_faulty_row_is_found_among_many_sound_ones_on_a_page_that_has_passed(open_page):
    page, auditor = open_page(), Auditor()
    page.set_content(PAGE.format(ROW.format("Raise") * 9))
    auditor.check(page)
    page.set_content(PAGE.format(ROW.format("Lower") * 5))
    auditor.check(page)
    assert len(auditor.passed) == 1
    page.set_content(PAGE.format(ROW.format("Raise") * 9 + ROW.format("")))
    with pytest.raises(AssertionError, match="button-name"):
        auditor.check(page)
