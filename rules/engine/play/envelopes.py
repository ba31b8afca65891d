from rules.engine.fields import Id, Model, Text
from rules.engine.ruleset import Rules


class Envelopes(Model):
    """Sealed messages from the GM, which wait for something to happen."""

    module: Id | None = None  # What a campaign must have switched on.
    decoy: Text  # What an envelope says if the GM leaves it empty.

    def offered(self, rules: Rules) -> bool:
        return not self.module or self.module in rules.modules
