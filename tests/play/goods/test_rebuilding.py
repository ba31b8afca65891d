import pytest
from django.core.management import call_command

from characters.models import Character
from play.checkout import effects
from play.checkout.models import Effect
from tests.support.table import fresh


@pytest.mark.parametrize("damaged", [{}, {"money": "$9", "items": "nonsense"}])
def test_belongings_are_rebuilt_from_the_records_of_play(market, capsys, damaged):
    market.give(market.ann, "Rope", 2)
    effects.add(Effect(character=market.ann, name="Limp"), market.gm)
    right = fresh(market.ann).belongings
    assert set(right) == {"money", "items", "effects"}
    Character.objects.filter(id=market.ann.id).update(belongings=damaged)
    call_command("rebuild_checkpoints")
    assert fresh(market.ann).belongings == right
    assert capsys.readouterr().out == f"Rebuilt {market.ann.id} (Ann).\n"
