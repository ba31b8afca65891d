"""Sets a campaign's webhook, and queues what the worker is to send. Nothing here calls Discord."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.locks import lock_as_gm
from campaigns.models import Campaign
from play.announcements.discord import addresses
from play.announcements.models import Announcement, Audience, Post, Webhook
from web.addresses import site_address
from web.refusals import Stale

UNDER_WAY = (Post.State.WAITING, Post.State.SENDING)


def webhook_of(campaign_id: str) -> Webhook | None:
    return Webhook.objects.filter(campaign=campaign_id).first()


@transaction.atomic
def set_webhook(campaign: Campaign, by: User, address: str) -> None:
    addresses.checked(address)
    lock_as_gm(campaign, by)
    Webhook.objects.filter(campaign=campaign).exclude(token=address).delete()
    Webhook.objects.update_or_create(campaign=campaign, defaults={"token": address, "gone": False})


@transaction.atomic
def remove_webhook(campaign: Campaign, by: User) -> None:
    lock_as_gm(campaign, by)
    Webhook.objects.filter(campaign=campaign).delete()


@transaction.atomic
def send_test(campaign: Campaign, by: User) -> None:
    """One at a time. It also tries an address that Discord did not know."""
    lock_as_gm(campaign, by)
    if not (webhook := webhook_of(campaign.id)):
        raise Stale(_("The webhook has been removed."))
    tests = webhook.posts.filter(announcement=None)
    if not tests.filter(state__in=UNDER_WAY).exists():
        tests.delete()
        webhook.posts.create(site=site_address())


def start(announcement: Announcement) -> bool:
    """Whether it can go to Discord. One that is there, or on its way, is left alone. The caller has locked it."""
    if announcement.audience != Audience.EVERYONE or not (webhook := webhook_of(announcement.campaign_id)):
        return False
    webhook.posts.get_or_create(announcement=announcement, defaults={"site": site_address()})
    _queue(webhook.posts.filter(announcement=announcement, state__in=(Post.State.FAILED, Post.State.UNSURE)))
    return True


def follow(announcement: Announcement) -> None:
    """After a correction or a withdrawal. The worker looks for either when it has sent one that is under way."""
    _queue(Post.objects.filter(announcement=announcement).exclude(message="").exclude(state__in=UNDER_WAY))


def _queue(posts: QuerySet[Post]) -> None:
    posts.update(state=Post.State.WAITING, due=timezone.now(), tries=0, fault="")
