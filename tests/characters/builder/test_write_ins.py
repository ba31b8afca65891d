from rules.engine import load_pack, load_rules
from rules.engine.packs.ready_made_drafts import concepts
from tests.characters.builder.clicking import click
from tests.support.table import Table, fresh


def test_what_a_write_in_does_reaches_the_gm_and_the_sheet(db, client_of):
    table = Table.set(game="glowing-portal", settings={"power-points": 35})
    character, words = table.draft(), "Lights whatever she points at"
    click(client_of(table.owner), character, "put:write-in-power", subject="Fire", cost=35, text=words)
    revision = table.submit(fresh(character))
    for page in (revision, character):
        assert words in client_of(table.gm).get(page.get_absolute_url()).text


def test_a_quota_that_is_yet_to_be_filled_keeps_no_concept_from_a_player():
    pack = load_pack("glowing-portal")
    with_quota = load_rules("glowing-portal", [], {"disadvantage-points": 40})
    assert concepts(pack, with_quota) == concepts(pack, pack.rules()) != ()
