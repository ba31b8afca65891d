import json
import os
import subprocess
import sys

import pytest

from builder.cli import main
from tests.rules.builders import JOAN, award, file, pick

PLAIN = json.dumps(file())


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    """Checks the documents as 1.json, 2.json and so on; gives the status, the output and the errors."""
    monkeypatch.chdir(tmp_path)

    def run(*documents, flags=("--json",)):
        names = [f"{number}.json" for number, _ in enumerate(documents, 1)]
        for name, document in zip(names, documents, strict=True):
            if document is not None:
                text = document if isinstance(document, str | bytes) else json.dumps(document)
                (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return main(["check", *names, *flags]), *capsys.readouterr()

    return run


def test_joan_is_legal_and_people_can_read_why(check):
    status, out, _ = check(file(*JOAN, name="Joan"), flags=())
    assert status == 0
    assert all(
        text in out for text in ("1.json: Joan is legal", "STAT: 66 of 66", "Ability: 70 of 70", "Hit Points: 5")
    )


def test_a_character_that_breaks_the_rules_gives_1_and_the_reason(check):
    status, out, _ = check(file(pick("lie", 7)), flags=())
    assert (status, out.splitlines()[1]) == (1, "  error (level): Lie stops at 6.")


def test_every_file_is_checked_in_order_and_the_worst_status_wins(check):
    status, out, err = check(file(pick("lie", 7), name="A"), "{", file(name="C"))
    assert [(found["name"], found["legal"]) for found in map(json.loads, out.splitlines())] == [
        ("A", False),
        ("C", True),
    ]
    assert (status, err) == (2, "2.json: line 1, column 2: not valid JSON (it ends too soon)\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_keeps_the_name(check, encoding):
    text = json.dumps(file(name="Żółć Ἀθηνᾶ"), ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert json.loads(check(text.encode(encoding))[1])["name"] == "Żółć Ἀθηνᾶ"


def test_a_file_saved_in_windows_1252_keeps_the_name(check):
    text = json.dumps(file(name="Zoë O’Hara"), ensure_ascii=False)
    assert json.loads(check(text.encode("cp1252"))[1])["name"] == "Zoë O’Hara"


def test_a_cost_may_be_written_as_the_pages_show_it_and_a_wrong_one_is_quoted(check):
    assert check(file(pick("operate", 6, "Cars", cost=" Very Hard")))[1].count('"cost": 63') == 1
    status, out, _ = check(file(pick("operate", 1, "Cars", cost="eazy")))
    assert (status, "not 'eazy'" in out) == (1, True)


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (None, "No such file"),
        (" \n", "is empty"),
        ("[]", "should be an object"),
        (PLAIN[:-1] + ",}", "remove the comma"),
        (f"// Mine\n{PLAIN}", "cannot hold comments"),
        (f"```json\n{PLAIN}\n```", "backticks"),
        (PLAIN.replace('"', "'"), "straight double quotes"),
        (b"\x81\x8d\x90", "is not text; save the file as UTF-8"),
        (PLAIN[:-1] + ', "name": "Again"}', "'name' appears twice"),
        (file(format=2), "format: 2 is newer"),
        (file(format="1"), "format: must be the number 1"),
        (file(format=True), "format: must be the number 1"),
        (file(name="A\x00"), "name: holds a character that is not text"),
        (file(histroy=[]), "histroy: is not a field"),
        (file(pick("surgary")), "picks[4].trait: unknown trait 'surgary'; did you mean 'surgery'?"),
        (file(pick("lie", 1.5)), "picks[4] (lie).level: must be a whole number"),
        (file(pick("lie", "2")), "picks[4] (lie).level: must be a whole number"),
        (file(pick("lie", float("nan"))), "picks[4] (lie).level"),
        (file(history=[award(-1)]), "history[0].award"),
        (file(ruleset="rtbl"), "did you mean 'rtlb'?"),
        (file(settings={"stat-points": "many"}), "settings.stat-points: must be a whole number"),
        (file(house_rules={"traits": {"lie": {"cost": "hrad"}}}), "house_rules: Lie: unknown cost 'hrad'"),
        ("[" * 100_000, "20 levels"),
        (PLAIN.replace("2", "9" * 5000, 1), "limit of 1,000,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_unreadable_file_gives_2_and_one_line_with_file_place_and_cause(check, document, message):
    status, out, err = check(document)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("1.json: ")
    assert message in err


def test_a_name_cannot_start_a_line_or_move_the_cursor(check):
    assert check(file(name="A\nB\x1b[2J"), flags=())[1].startswith("1.json: A B [2J is legal")


@pytest.mark.parametrize("words", [["check", "joan.json"], ["catalogue", "rtlb"]])
def test_the_command_needs_no_django_data_folder_or_unicode_terminal(tmp_path, words):
    (tmp_path / "joan.json").write_text(json.dumps(file(*JOAN, name="Людмила")))
    script = "import sys; from builder.cli import main; sys.exit(main() or 9 * ('django' in sys.modules))"
    env = {**os.environ, "POINTWRIGHT_DATA": str(tmp_path / "data"), "PYTHONIOENCODING": "ascii"}
    done = subprocess.run([sys.executable, "-c", script, *words], cwd=tmp_path, env=env, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert [path.name for path in tmp_path.iterdir()] == ["joan.json"]


def test_a_players_own_name_is_printed_beside_the_real_one(check):
    document = file({"trait": "lie", "alias": "Blarney"})
    assert "Blarney (Lie)" in check(document, flags=())[1]
    assert '"alias": "Blarney"' in check(document, flags=("--json",))[1]
