from django.urls import path

from campaigns.house_rules import views
from campaigns.views import join, members, people, settings

app_name = "campaigns"

urlpatterns = [
    path("campaigns/new/", settings.new, name="new"),
    path("campaigns/<slug:id>/settings/", settings.settings, name="settings"),
    path("campaigns/<slug:id>/settings/rules/", settings.change_rules, name="change_rules"),
    path("campaigns/<slug:id>/settings/entries/", views.entries, name="entries"),
    path("campaigns/<slug:id>/settings/new-entry/", views.entry, name="new_entry"),
    path("campaigns/<slug:id>/settings/entries/<slug:trait>/", views.entry, name="entry"),
    path("campaigns/<slug:id>/settings/entries/<slug:trait>/restore/", views.restore, name="restore_entry"),
    path("campaigns/<slug:id>/settings/drop/", views.drop, name="drop_change"),
    path("campaigns/<slug:id>/settings/copy/", views.copy, name="copy_rules"),
    path("campaigns/<slug:id>/settings/name/", settings.rename, name="rename"),
    path("campaigns/<slug:id>/members/", people.page, name="members"),
    path("campaigns/<slug:id>/members/code/", people.invitation_code, name="invitation_code"),
    path("campaigns/<slug:id>/members/invite/", members.invite, name="invite"),
    path("campaigns/<slug:id>/members/revoke/", members.revoke, name="revoke"),
    path("campaigns/<slug:id>/members/role/", members.set_role, name="set_role"),
    path("campaigns/<slug:id>/members/remove/", members.remove, name="remove"),
    path("campaigns/<slug:id>/members/leave/", members.leave, name="leave"),
    path("join/<slug:token>/", join.join, name="join"),
]
