from django.urls import path

from play.announcements import views
from play.announcements.discord.views import setting

urlpatterns = [
    path("campaigns/<slug:id>/announcements/", views.announcements, name="announcements"),
    path("campaigns/<slug:id>/announcements/new/", views.write, name="new_announcement"),
    path("campaigns/<slug:id>/announcements/<slug:announcement>/", views.announcement, name="announcement"),
    path("campaigns/<slug:id>/announcements/<slug:announcement>/edit/", views.correct, name="correct_announcement"),
    path("campaigns/<slug:id>/settings/discord/", setting, name="discord"),
]
