from django.urls import path

from campaigns.views import house, joining, members, setup

app_name = "campaigns"

urlpatterns = [
    path("campaigns/new/", setup.new, name="new"),
    path("campaigns/<slug:id>/settings/", setup.settings, name="settings"),
    path("campaigns/<slug:id>/settings/rules/", setup.change_rules, name="change_rules"),
    path("campaigns/<slug:id>/settings/entries/", house.entries, name="entries"),
    path("campaigns/<slug:id>/settings/new-entry/", house.entry, name="new_entry"),
    path("campaigns/<slug:id>/settings/entries/<slug:trait>/", house.entry, name="entry"),
    path("campaigns/<slug:id>/settings/entries/<slug:trait>/restore/", house.restore, name="restore_entry"),
    path("campaigns/<slug:id>/settings/drop/", house.drop, name="drop_change"),
    path("campaigns/<slug:id>/settings/copy/", house.copy, name="copy_rules"),
    path("campaigns/<slug:id>/settings/name/", setup.rename, name="rename"),
    path("campaigns/<slug:id>/members/", members.members, name="members"),
    path("campaigns/<slug:id>/members/invite/", members.invite, name="invite"),
    path("campaigns/<slug:id>/members/revoke/", members.revoke, name="revoke"),
    path("campaigns/<slug:id>/members/role/", members.set_role, name="set_role"),
    path("campaigns/<slug:id>/members/remove/", members.remove, name="remove"),
    path("campaigns/<slug:id>/members/leave/", members.leave, name="leave"),
    path("join/<slug:token>/", joining.join, name="join"),
]
