"""A campaign with someone in every role, and shortcuts that take a character through the services."""

import secrets
from dataclasses import dataclass

from characters.builder import drafts
from characters.create import services
from characters.ledger import steps
from characters.models import Character
from characters.review import approval
from rules.engine import Draft, Pick
from tests.rules.builders import JOAN
from tests.support.factories import CampaignFactory, MembershipFactory, UserFactory


def ticket(character):
    return drafts.Ticket(secrets.token_hex(8), character.version)


def fresh(character):
    return Character.objects.select_related("campaign").get(pk=character.pk)


@dataclass
class Table:
    campaign: object
    gm: object
    owner: object
    fellow: object
    other_gm: object
    visitor = None

    @classmethod
    def set(cls, **rules):
        campaign = CampaignFactory(**rules)
        owner, fellow = (MembershipFactory(campaign=campaign).user for _ in range(2))
        return cls(campaign, campaign.gm, owner, fellow, CampaignFactory(gm=UserFactory()).gm)

    def draft(self, *picks, name="Joan", owner=None):
        """With no picks, an average person who has bought nothing."""
        draft = Draft.model_validate({"picks": picks}) if picks else None
        return services.create(self.campaign, owner or self.owner, name, draft)

    def submit(self, character, reason="Practised all winter"):
        return approval.submit(character, character.owner, character.version, reason)

    def approved(self, *picks, xp=0, **fields):
        """With no picks, Joan."""
        character = self.draft(*(picks or JOAN), **fields)
        approval.approve(self.submit(character), self.gm)
        if xp:
            steps.award(character, self.gm, xp, "Episode 1")
        return character

    def plus(self, character, trait, line="", mend=False):
        return drafts.step(character, ticket(character), trait, +1, line, mend)

    def minus(self, character, trait, line=""):
        return drafts.step(character, ticket(character), trait, -1, line)

    def put(self, character, pick, mend=False):
        return drafts.put(character, ticket(character), Pick.model_validate(pick), mend)
