import pytest
from markdown_it import MarkdownIt

from characters.models import Character
from characters.sheet import sharing
from printing.models import Stamp
from tests.rules.builders import JOAN, pick


@pytest.fixture
def joan(table):
    joan = table.approved(*JOAN, pick("dark-secret", 1, "Born in Zanzibar", secret=True))
    Character.objects.filter(id=joan.id).update(sharing="sheet", biography="A spy for Zanzibar")
    return joan


def text(client, character, **query):
    return client.get(f"/characters/{character.id}/text/", query).context["text"]


def test_the_owner_and_gm_get_secrets_only_by_asking(table, joan, client_of):
    for client in map(client_of, (table.owner, table.gm)):
        assert "Zanzibar" not in text(client, joan)
        assert "Points left" not in text(client, joan)
        (line,) = [line for line in text(client, joan, secrets="yes").splitlines() if "Zanzibar" in line]
        assert line.endswith("— secret")


def test_others_get_the_public_view_whatever_they_ask(table, joan, client_of):
    public = text(client_of(table.owner), joan)
    assert public.startswith("Joan\nRules To Live By")
    assert "\n- Biology" in public
    assert text(client_of(table.fellow), joan, secrets="yes") == public
    sharing.open_link(joan)
    assert client_of(None).get(f"/s/{joan.link_token}/text/?secrets=yes").context["text"] == public
    assert client_of(table.other_gm).get(f"/characters/{joan.id}/text/").status_code == 404


def test_a_summary_gives_no_lines_and_a_private_character_nothing(table, joan, client_of):
    Character.objects.filter(id=joan.id).update(sharing="summary")
    assert "Biology" not in text(client_of(table.fellow), joan)
    Character.objects.filter(id=joan.id).update(sharing="private")
    assert client_of(table.fellow).get(f"/characters/{joan.id}/text/").status_code == 404
    assert client_of(table.owner).get(f"/characters/{joan.id}/text/?as=player").status_code == 422


def test_what_people_typed_stays_text_in_markdown(table, joan, client_of):
    name = "*Jo_an_* [a](b) <i> `c` ~~d~~ &amp; \\"
    lines = ["# big", "- item", "1. one", "> quote", "===", "+ more", "| a | b |", "```"]
    Character.objects.filter(id=joan.id).update(name=name, description="\n".join(lines))
    head = text(client_of(table.owner), joan, style="markdown").partition("\n\n")[0]
    _open, inline, _close = MarkdownIt("commonmark").enable(["strikethrough", "table"]).parse(head)
    assert {token.type for token in inline.children} == {"text", "strong_open", "strong_close", "hardbreak"}
    shown = [token.content for token in inline.children if token.content]
    assert (shown[0], shown[2:]) == (name, lines)


def test_the_sheet_leads_there(table, joan, client_of):
    for user in (table.owner, table.fellow):
        assert f'href="/characters/{joan.id}/text/"' in client_of(user).get(joan.get_absolute_url()).text


def test_copying_leaves_no_print_stamp(table, joan, client_of):
    assert text(client_of(table.owner), joan).startswith("Joan")
    assert not Stamp.objects.exists()


@pytest.mark.parametrize("style", ["plain", "markdown"])
def test_a_copy_calls_nobody_in_a_chat(table, joan, client_of, style):
    Character.objects.filter(id=joan.id).update(description="Hail@everyone and @sam, from joan@example.org")
    copy = text(client_of(table.fellow), joan, style=style)
    assert "Hail@\u200beveryone and @\u200bsam, from joan@example.org" in copy
