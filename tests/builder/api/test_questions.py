from tests.characters.questions.asking import ask, shared


def test_a_gm_creates_and_changes_questions_and_members_list_them(table, api):
    gm, player, path = api(table.gm), api(table.owner), f"campaigns/{table.campaign.id}/questions"
    ask(table)
    body = {"name": "Guild", "kind": "one", "choices": ["Smiths", "Dyers"]}
    made, again = (gm.post(path, body, key="guild").json() for _twice in range(2))
    one, smiths = f"{path}/{made['id']}", made["choices"][0] | {"text": "Blacksmiths"}
    assert (made == again, made["for_group"], player.post(path, body).status_code) == (True, False, 403)
    changed = gm.send("patch", one, {"choices": [smiths], "required": True, "position": 1}).json()
    assert changed == made | {"choices": [smiths], "required": True, "version": 2}
    listed = [(each["source"], each["name"]) for each in player.get(path).json()["items"]]
    assert listed[-3:] == [("game", "Plot hook"), ("campaign", "Guild"), ("campaign", "Home town")]
    assert gm.send("patch", one, {"for_group": True, "version": 1}).status_code == 409
    assert player.send("patch", one, {"for_group": True}).status_code == 403
    assert gm.send("patch", one, {"removed": True}).json() == changed | {"removed": True}
    assert ("Guild" in player.get(path).text, api(table.other_gm).get(path).status_code) == (False, 404)


def test_answers_are_written_and_read_with_the_pages_secrecy(table, api):
    town, rival = ask(table, for_group=True), ask(table, "Rival", "tie")
    guild = ask(table, "Guild", "one", ["Smiths", "Dyers"], required=True)
    joan, piet = shared(table, "Joan"), shared(table, "Piet", table.fellow)
    owner, fellow, path = api(table.owner), api(table.fellow), f"characters/{joan.id}/answers"
    assert owner.get(path).json()["missing"] == [guild.key]
    assert "“Guild” has no answer" in owner.post(f"characters/{joan.id}/submit").json()["detail"]
    given = [
        {"id": rival.key, "character": piet.id, "text": "Old foes"},
        {"id": town.key, "text": "Riga"},
        {"id": "background", "text": "Poor"},
    ]
    for wrong, cause in (
        ({"id": guild.key, "choices": ["Tanners"]}, "answers[3]: choices: “Tanners” is not one of the choices"),
        ({"id": guild.key, "choices": ["Dyers"], "for_group": True}, "answers[3]: for_group: this question is not"),
        ({"id": "nonsense"}, "answers[3]: id: is not one of"),
    ):
        assert owner.send("patch", path, {"answers": [*given, wrong]}).json()["detail"].startswith(cause)
    assert owner.get(path).json() == {"items": [], "count": 0, "missing": [guild.key], "ties": [], "version": 1}
    assert [api(who).send("patch", path, {"answers": given}).status_code for who in (table.gm, table.fellow)] == [
        403
    ] * 2
    [tie] = owner.send("patch", path, {"answers": [*given, {"id": guild.key, "choices": ["dyers"]}]}).json()["ties"]
    assert fellow.post(f"characters/{piet.id}/ties/{tie['id']}", {"do": "agree"}).json()["count"] == 1
    texts = [each["text"] for each in api(table.gm).get(path).json()["items"]]
    assert texts == ["Poor", "Riga", "Dyers", "Piet: Old foes"]
    public = {"id": town.key, "question": "Home town", "text": "Riga", "for_group": True}
    assert fellow.get(path).json() == {"items": [public], "count": 1}
    assert owner.post(f"characters/{joan.id}/submit").status_code == 200
