from django.urls import path, re_path

from characters.sheet.views import alternate_identities, default_sharing, page, profile, sharing, story

urlpatterns = [
    path("characters/<slug:id>/", page.sheet, name="character"),
    path("characters/<slug:id>/portrait.jpg", page.portrait, name="portrait"),
    path("characters/<slug:id>/profile/", profile.edit, name="profile"),
    path("characters/<slug:id>/build/story/", story.step, name="story_step"),
    path("characters/<slug:id>/sharing/", sharing.page, name="sharing"),
    path("characters/<slug:id>/sharing/group/", sharing.share, name="share"),
    path("characters/<slug:id>/sharing/link/", sharing.open_link, name="open_link"),
    path("characters/<slug:id>/sharing/revoke/", sharing.revoke_link, name="revoke_link"),
    path("characters/<slug:id>/sharing/secrets/", sharing.mark_secret, name="share_secret"),
    path("characters/<slug:id>/faces/<slug:part>/", alternate_identities.page, name="face"),
    path("characters/<slug:id>/faces/<slug:part>/group/", alternate_identities.share, name="share_face"),
    path("characters/<slug:id>/faces/<slug:part>/link/", alternate_identities.open_link, name="open_face_link"),
    path("characters/<slug:id>/faces/<slug:part>/revoke/", alternate_identities.revoke_link, name="revoke_face_link"),
    path("campaigns/<slug:id>/settings/sharing/", default_sharing.setting, name="default_sharing"),
    path("s/<slug:token>/", page.shared, name="shared"),
    path("s/<slug:token>/portrait.jpg", page.shared_portrait, name="shared_portrait"),
    re_path(r"^looks/(?P<colour>[0-9a-f]{6})\.css$", page.accent, name="accent"),
]
