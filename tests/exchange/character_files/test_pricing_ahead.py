"""On SQLite, a file priced inside the transaction would hold up everybody's writing."""

from django.db import connection

from exchange.character_files import importer
from tests.exchange.character_files.test_pages import post
from tests.rules.builders import advance, award, file, pick


def test_a_history_is_priced_once_and_before_the_transaction(table, client_of, monkeypatch):
    depths, outside, unpaid_steps = [], len(connection.atomic_blocks), importer.unpaid_steps

    def noting(*args):
        depths.append(len(connection.atomic_blocks))
        return unpaid_steps(*args)

    monkeypatch.setattr(importer, "unpaid_steps", noting)
    document = file(history=[award(20), advance(pick("lie"))], house_rules={"traits": {"lie": {"cost": "hard"}}})
    for place in ("alone", table.campaign.id):
        assert post(client_of(table.owner), document, campaign=place).status_code == 302
    assert depths == [outside, outside]
