from pydantic import Field

from rules.engine.fields import Model, Whole


class Checkout(Model):
    """What an episode is worth, until a GM says otherwise."""

    xp_per_period: Whole = Field(1, ge=0)
    most_xp: Whole | None = Field(None, ge=0)

    def xp_for(self, periods: int) -> int:
        earned = periods * self.xp_per_period
        return earned if self.most_xp is None else min(earned, self.most_xp)
