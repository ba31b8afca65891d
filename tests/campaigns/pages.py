from django.urls import reverse

from campaigns import services
from campaigns.forms import RulesForm
from campaigns.house_rules import proposals
from rules.games import games


def url(name, campaign):
    return reverse(f"campaigns:{name}", args=[campaign.id])


def rules_fields(changes=None, pack=None):
    """What a browser sends for an untouched rules form, with `changes` made to it."""
    form = RulesForm(pack or games()["rtlb"])
    values = {field.name: field.value() for field in form} | (changes or {})
    return {form.add_prefix(name): value for name, value in values.items() if value is not None and value is not False}


def roles(campaign):
    return {member.user: member.role for member in campaign.memberships.all()}


def entry_url(campaign, trait):
    return reverse("campaigns:entry", args=[campaign.id, trait])


def new_entry_url(campaign, kind):
    return f"{url('new_entry', campaign)}?kind={kind}"


def send(client, path, **changes):
    """Opens an entry's form, makes `changes` and sends it as a browser would."""
    context = client.get(path).context
    values = {field.name: field.value() for field in context["form"]} | {"seen": context["seen"]} | changes
    return client.post(
        path, {name: value for name, value in values.items() if value is not None and value is not False}
    )


def pending(client, campaign):
    return [line.text for topic in client.get(url("entries", campaign)).context["waiting"] for line in topic.lines]


def confirm(campaign):
    p = proposals.current(campaign)
    services.change_rules(campaign, campaign.gm, p.base, p.modules, p.settings, p.house_rules, p.note)
