from tests.characters.sheet.making import words


def test_player_and_gm_are_told_when_one_pool_pays_for_another(table, client_of):
    joan = table.approved(xp=10)  # Her Ability points are all spent, and experience goes to the STAT pool.
    table.put(joan, {"trait": "disguise", "level": 1})
    # A new Hard skill costs 2, and 6 more after creation.
    said = f"The Ability pool has run out, so XP pays {2 + 6} for it."
    assert said in words(client_of(table.owner).get(f"{joan.get_absolute_url()}build/submit/"))
    assert said in words(client_of(table.gm).get(table.submit(joan, "Studied").get_absolute_url()))
