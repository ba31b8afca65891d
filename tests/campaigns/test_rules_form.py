import shutil

import pytest

from campaigns.forms import GameForm, RulesForm
from rules.engine import Pack
from rules.engine.packs.load import pack_folders
from rules.games import games
from tests.campaigns.pages import rules_fields

MODULES = {
    "weather": """
name: Weather
settings:
  - {id: rainy-days, name: Rainy days, default: 3, max: 7, assumed: true, help: "<i>A week</i>"}
  - {id: snow, name: Snow, default: true}
""",
    "storms": "{name: Storms, group: play, requires: weather}",
    "hardship": "{name: Hardship, settings: [{id: stat-points, name: STAT points, default: 40}]}",
}


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    for name in ("pack.yaml", "core.yaml"):
        shutil.copy(games()["rtlb"].folder / name, folder)
    for id, text in MODULES.items():
        (folder / f"{id}.yaml").write_text(text)
    return Pack(folder)


def filled(pack, changes=None):
    form = RulesForm(pack, rules_fields(changes, pack))
    form.is_valid()
    return form


@pytest.mark.parametrize("game", pack_folders())
def test_an_untouched_form_gives_the_games_defaults(db, game):
    pack = games()[game]
    form = GameForm(rules_fields(pack=pack) | {"game": game})
    assert form.is_valid()
    assert pack.rules(form.chosen.modules, form.chosen.settings).hash == pack.rules().hash


@pytest.mark.parametrize("game", pack_folders())
def test_ticking_a_module_gives_that_modules_defaults(game):
    pack = games()[game]
    for id, module in pack.modules.items():
        if not module.requires:
            form = filled(pack, {f"module-{id}": True})
            assert pack.rules(form.modules, form.settings).hash == pack.rules([id]).hash, id


def test_a_blank_lifts_a_limit_that_can_be_lifted_and_zero_does_not(pack):
    assert filled(pack, {"setting-max-handicaps": ""}).settings["max-handicaps"] is None
    assert filled(pack, {"setting-max-handicaps": "0"}).settings["max-handicaps"] == 0
    assert list(filled(pack, {"setting-stat-points": ""}).errors) == ["setting-stat-points"]


@pytest.mark.parametrize("typed", ["-1", "1.5", "many", "1000001"])
def test_a_wrong_number_is_marked_where_it_was_typed(pack, typed):
    assert list(filled(pack, {"setting-stat-points": typed}).errors) == ["setting-stat-points"]


def test_a_module_names_the_one_that_it_needs(pack):
    assert "Storms needs Weather." in str(filled(pack, {"module-storms": True}))
    assert filled(pack, {"module-storms": True, "module-weather": True}).is_valid()


def test_a_modules_settings_count_only_while_it_is_on(pack):
    off = filled(pack, {"setting-rainy-days": 8})
    assert off.errors == {}
    assert "rainy-days" not in off.settings
    assert list(filled(pack, {"setting-rainy-days": 8, "module-weather": True}).errors) == ["setting-rainy-days"]
    assert filled(pack, {"setting-snow": False, "module-weather": True}).settings["snow"] is False


def test_the_form_starts_from_the_rules_in_force(pack):
    form = RulesForm(pack, rules=pack.rules(["weather"], {"rainy-days": 5, "max-handicaps": None}))
    names = ["module-weather", "module-storms", "setting-rainy-days", "setting-max-handicaps"]
    assert [form[name].value() for name in names] == [True, False, 5, None]


def test_assumed_settings_are_labelled_and_help_stays_text(pack):
    page = str(RulesForm(pack))
    assert page.count("Assumed: not in the book") == 1
    assert "&lt;i&gt;A week" in page


def test_a_setting_that_a_module_declares_again_has_that_modules_default(pack):
    assert filled(pack, {"module-hardship": True}).settings["stat-points"] == 40
    assert filled(pack, {"setting-stat-points--hardship": 45}).settings["stat-points"] == 60
    form = RulesForm(pack, rules=pack.rules(["hardship"], {"stat-points": 45}))
    assert [form[name].value() for name in ("setting-stat-points", "setting-stat-points--hardship")] == [60, 45]


def test_a_setting_with_choices_takes_only_those():
    portal = games()["glowing-portal"]
    assert filled(portal, {"setting-will-cost": "cheap"}).settings["will-cost"] == "cheap"
    assert list(filled(portal, {"setting-will-cost": "bulk"}).errors) == ["setting-will-cost"]


def test_every_setting_of_glowing_portal_is_labelled_as_assumed():
    form = RulesForm(games()["glowing-portal"])
    assert str(form).count("Assumed: ") == sum(name.startswith("setting-") for name in form.fields) == 26
