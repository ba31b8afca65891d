from django.urls import reverse

from campaigns.forms import RulesForm
from rules.shelf import games


def url(name, campaign):
    return reverse(f"campaigns:{name}", args=[campaign.id])


def rules_fields(changes=None, pack=None):
    """What a browser sends for an untouched rules form, with `changes` made to it."""
    form = RulesForm(pack or games()["rtlb"])
    values = {field.name: field.value() for field in form} | (changes or {})
    return {form.add_prefix(name): value for name, value in values.items() if value is not None and value is not False}


def roles(campaign):
    return {member.user: member.role for member in campaign.memberships.all()}
