from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from play.fields import whole_field
from rules.engine import Rules
from rules.engine.generator.generate import MAX_XP
from rules.engine.play_schemas.generator import Concept

MAX_AT_ONCE = 100
MAX_SEED = 10_000  # Try another starts again from 0 here.


class ConceptForm(forms.Form):
    concept = forms.ChoiceField(label=gettext_lazy("Concept"), required=False)

    def __init__(self, concepts: Sequence[Concept], data: Any) -> None:
        super().__init__(data)
        self.concepts = concepts
        self.fields["concept"].choices = [("", ""), *((each.id, each.name) for each in concepts)]  # type: ignore[attr-defined]
        self.fields["concept"].error_messages["invalid_choice"] = _("That concept is not available under these rules.")


class FillForm(ConceptForm):
    seed = whole_field(gettext_lazy("Seed"), 0, required=False)


class CastForm(ConceptForm):
    count = whole_field(gettext_lazy("How many"), 1, MAX_AT_ONCE, initial=10)
    xp = forms.IntegerField(
        min_value=0,
        max_value=MAX_XP,
        required=False,
        help_text=gettext_lazy("Leave it empty to give them no experience."),
    )
    seed = whole_field(
        gettext_lazy("Seed"),
        required=False,
        help_text=gettext_lazy("The same seed gives the same characters. Leave it empty to get different ones."),
    )

    def __init__(self, rules: Rules, concepts: Sequence[Concept], data: Any) -> None:
        super().__init__(concepts, data)
        if awards := rules.game.awards:
            self.fields["xp"].label = _("%(name)s each") % {"name": awards.name}
        else:
            del self.fields["xp"]
