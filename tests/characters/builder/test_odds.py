from tests.rules.builders import pick
from tests.support.table import Table


def details(client, character, trait):
    answer = client.get(f"/characters/{character.id}/build/", {"show": f"details:{trait}"})
    assert answer.status_code == 200
    return answer.text


def test_details_show_what_the_next_level_does_to_the_odds(table, client_of):
    page = details(client_of(table.owner), table.draft(pick("iq", 4), pick("biology", 3)), "biology")
    assert all(words in page for words in ("Challenge (d10)", "Now, at rating 7", "Next level, at 8"))
    assert "Against 8: 45% now, 50% next. Against 10: 28% now, 36% next." in page


def test_an_entry_not_held_or_at_its_top_has_one_set_of_bars(table, client_of):
    client, joan = client_of(table.owner), table.draft(pick("iq", 2), pick("biology", 6))
    top, new = details(client, joan, "biology"), details(client, joan, "chemistry")
    assert "Against 8: 50%." in top
    assert "key-next" not in top
    assert "If you add it, at rating 3" in new
    assert "key-now" not in new


def test_an_entry_that_is_never_rolled_has_no_chart(table, client_of):
    assert 'class="chances"' not in details(client_of(table.owner), table.draft(), "illiterate")


def test_the_chart_follows_the_campaigns_way_of_rolling(db, client_of):
    table = Table.set(modules=["finger-flings"])
    page = details(client_of(table.owner), table.draft(pick("iq", 4), pick("biology", 3)), "biology")
    assert "Against 4: 75% now, 87.5% next." in page
