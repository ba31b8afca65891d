from characters import raw_queries
from characters.models import Character


def columns(row):
    return [(value := getattr(row, field.attname), type(value)) for field in row._meta.fields]


def test_raw_sql_reads_what_the_orm_would(table):
    id = table.approved().id
    found, expected = raw_queries.with_role(id, table.gm), Character.objects.get(id=id)
    assert found.role == "gm"
    assert columns(found) == columns(raw_queries.locked(id)) == columns(expected)
    assert columns(found.campaign) == columns(expected.campaign)
    assert columns(found.owner) == columns(expected.owner)
