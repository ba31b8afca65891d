import json

import pytest

from printing.pdf import typst_process
from printing.pdf.typst_process import Piece, Press
from tests.printing.reading import text


@pytest.fixture
def press():
    press = Press()
    press.apart = True
    yield press
    press.stop()


@pytest.fixture
def piece(tmp_path):
    (template := tmp_path / "name.typ").write_text("#json(bytes(sys.inputs.job)).name")
    return lambda **job: Piece(str(template), json.dumps(job, ensure_ascii=False), 1, False)


def test_typst_has_one_process_which_is_started_again_after_a_fault_or_a_kill(press, piece):
    assert "Łucja" in text(press.print(piece(name="Łucja")))
    first = press.process
    assert "Joan" in text(press.print(piece(name="Joan")))
    assert press.process is first
    with pytest.raises(RuntimeError, match="Typst stopped"):
        press.print(piece())
    assert "Ada" in text(press.print(piece(name="Ada")))
    press.process.kill()
    press.process.wait()
    assert "Sam" in text(press.print(piece(name="Sam")))


def test_its_process_ends_when_it_is_idle(press, piece, monkeypatch):
    press.print(piece(name="Joan"))
    process = press.process
    monkeypatch.setattr(typst_process, "IDLE_SECONDS", 0)
    press.print(piece(name="Joan"))
    assert process.wait(60) is not None
