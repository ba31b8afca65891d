from django.urls import URLPattern, path, re_path

from characters.cast.views import retirement
from characters.create.views import copy
from characters.ledger.views import page
from characters.sheet.views import faces, profile, sharing
from characters.sheet.views import page as sheet

urlpatterns: list[URLPattern] = [
    path("characters/<slug:id>/", sheet.sheet, name="character"),
    path("characters/<slug:id>/portrait.jpg", sheet.portrait, name="portrait"),
    path("characters/<slug:id>/profile/", profile.edit, name="profile"),
    path("characters/<slug:id>/ledger/", page.ledger, name="ledger"),
    path("characters/<slug:id>/copy/", copy.copy, name="copy"),
    path("characters/<slug:id>/sharing/", sharing.page, name="sharing"),
    path("characters/<slug:id>/sharing/group/", sharing.share, name="share"),
    path("characters/<slug:id>/sharing/link/", sharing.open_link, name="open_link"),
    path("characters/<slug:id>/sharing/revoke/", sharing.revoke_link, name="revoke_link"),
    path("characters/<slug:id>/sharing/secrets/", sharing.mark_secret, name="share_secret"),
    path("characters/<slug:id>/faces/<slug:part>/", faces.page, name="face"),
    path("characters/<slug:id>/faces/<slug:part>/group/", faces.share, name="share_face"),
    path("characters/<slug:id>/faces/<slug:part>/link/", faces.open_link, name="open_face_link"),
    path("characters/<slug:id>/faces/<slug:part>/revoke/", faces.revoke_link, name="revoke_face_link"),
    *(path(f"characters/<slug:id>/{name}/", retirement.change, {"action": name}, name) for name in retirement.CHANGES),
    path("s/<slug:token>/", sheet.shared, name="shared"),
    path("s/<slug:token>/portrait.jpg", sheet.shared_portrait, name="shared_portrait"),
    re_path(r"^looks/(?P<colour>[0-9a-f]{6})\.css$", sheet.accent, name="accent"),
]
