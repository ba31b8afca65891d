import pytest

from tests.browser.accessibility import Auditor

PAGE = '<html lang="en"><title>Rows</title><main><h1>Rows</h1><ul>{}</ul></main></html>'
ROW = '<li><button type="button" style="padding: 1em">{}</button></li>'


def test_a_faulty_row_is_found_among_many_sound_ones_on_a_page_that_has_passed(open_page, tmp_path):
    page, auditor = open_page(), Auditor(tmp_path)
    page.set_content(PAGE.format(ROW.format("Raise") * 9))
    auditor.check(page)
    page.set_content(PAGE.format(ROW.format("Lower") * 5))
    auditor.check(page)
    assert len(auditor.passed) == 1
    page.set_content(PAGE.format(ROW.format("Raise") * 9 + ROW.format("")))
    with pytest.raises(AssertionError, match="button-name"):
        auditor.check(page)


@pytest.mark.parametrize("faint", ["<div><p style='color: #ccc'>", "<div style='background: #111'><p>"])
def test_faint_text_is_found_though_the_same_part_has_passed_in_other_colours(open_page, tmp_path, faint):
    page, auditor = open_page(), Auditor(tmp_path)
    page.set_content(PAGE.format("<li><div><p>Clear</p></div></li>"))
    auditor.check(page)
    assert "P.null" in auditor.legible
    page.set_content(PAGE.format(f"<li><div><p>Clear</p></div>{faint}Faint</p></div></li>"))
    with pytest.raises(AssertionError, match="color-contrast"):
        auditor.check(page)
