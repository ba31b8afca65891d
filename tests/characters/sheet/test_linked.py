import pytest

from characters.sheet import sharing
from tests.characters.sheet.linked import MODULES, morgana
from tests.characters.sheet.making import url, words
from tests.printing.reading import pages, text
from tests.support.table import Table


@pytest.fixture
def table(db):
    return Table.set(modules=MODULES)


@pytest.fixture(params=["approved", "draft"])
def witch(request, table):
    character = morgana(table, approved=request.param == "approved")
    sharing.share(character, "sheet")
    sharing.open_link(character)
    return character


@pytest.fixture
def seen_by_others(table, witch, client_of):
    def read():
        fellow, visitor = client_of(table.fellow), client_of(None)
        pages = [fellow.get(url("character", witch)), visitor.get(url("shared", witch))]
        pdfs = [fellow.get(url("sheet_pdf", witch)), visitor.get(url("shared_pdf", witch))]
        return [page.text.lower() for page in pages] + [text(pdf.content).lower() for pdf in pdfs]

    return read


@pytest.mark.parametrize("role", ["owner", "gm"])
def test_insiders_see_and_print_every_linked_character_whole(table, witch, client_of, role):
    client = client_of(getattr(table, role))
    page, pdf = words(client.get(url("character", witch))), text(client.get(url("sheet_pdf", witch)).content)
    for said in ("Felicity", "House cat", "Ate the canary", "Greymuzzle", "Count Orlok", "The bishop"):
        assert said in page
        assert said in pdf
    # Familiar 2 gives 2 × 2 STAT points, and its Dark Secret one more.
    assert "5 left" in page.partition("House cat Felicity")[2].partition("Greymuzzle")[0]
    assert "Count Orlok Secret Paid for from the pools of Morgana" in page


def test_others_see_a_familiar_and_a_form_but_no_secret_line_price_or_identity(seen_by_others):
    for seen in seen_by_others():
        assert "felicity" in seen
        assert "greymuzzle" in seen
        for hidden in ("canary", "orlok", "bishop", "wealth", "identity", "spent", "sheet-cost", "part-cat"):
            assert hidden not in seen


@pytest.mark.parametrize(("line", "name"), [("shapeshifter", "greymuzzle"), ("familiar", "felicity")])
def test_a_linked_character_is_hidden_with_the_line_that_brings_it(witch, seen_by_others, line, name):
    sharing.mark_secret(witch, line, True)
    for seen in seen_by_others():
        assert name not in seen
        assert line not in seen


def test_revealing_alternate_identity_does_not_name_the_identity(witch, seen_by_others):
    sharing.mark_secret(witch, "alternate-identity", False)
    assert all("alternate identity" in seen and "orlok" not in seen for seen in seen_by_others())


@pytest.mark.parametrize("key", ["cat/dodge", "cat/tiny"])
def test_hiding_a_familiars_line_hides_that_line_alone(table, witch, client_of, key):
    before = {line.key for line in sharing.markable_lines(witch) if line.secret}
    client_of(table.owner).post(url("share_secret", witch), {"line": key, "op": "a" * 16})
    witch.refresh_from_db()
    assert {line.key for line in sharing.markable_lines(witch) if line.secret} - before == {key}
    cat, _, wolf = words(client_of(None).get(url("shared", witch))).partition("Felicity")[2].partition("Greymuzzle")
    assert f"{key.removeprefix('cat/').title()} level" not in cat
    assert "Dodge level 3" in wolf


def test_each_linked_character_starts_a_page_of_the_pdf(table, witch, client_of):
    starts = [page[:24].lower() for page in pages(client_of(table.owner).get(url("sheet_pdf", witch)).content)]
    assert [
        kind for start in starts for kind in ("familiar", "form", "identity") if start.replace(" ", "").startswith(kind)
    ] == ["familiar", "form", "identity"]


def test_a_summary_shows_no_linked_character(table, witch, client_of):
    sharing.share(witch, "summary")
    fellow = client_of(table.fellow)
    assert "Felicity" not in fellow.get(url("character", witch)).text
    assert "Felicity" not in text(fellow.get(url("sheet_pdf", witch)).content)
