from django.urls import path

from play.episodes.views import calendar, cutoffs, feed, questions, schedule, sign_ups

app_name = "episodes"
urlpatterns = [
    path("campaigns/<slug:id>/episodes/", calendar.listing, name="list"),
    path("campaigns/<slug:id>/episodes/new/", schedule.new, name="new"),
    path("campaigns/<slug:id>/calendar/", feed.page, name="subscribe"),
    path("calendars/<slug:token>.ics", feed.of_member, name="feed"),
    path("characters/<slug:id>/episodes/", calendar.of_character, name="character"),
    path("episodes/<slug:id>/", calendar.page, name="episode"),
    path("episodes/<slug:id>/answer/", sign_ups.answer, name="answer"),
    path("episodes/<slug:id>/answers/<slug:character>/", sign_ups.answers, name="answers"),
    path("episodes/<slug:id>/questions/", questions.page, name="questions"),
    path("episodes/<slug:id>/episode.ics", feed.of_episode, name="event"),
    path("episodes/<slug:id>/edit/", schedule.edit, name="edit"),
    path("episodes/<slug:id>/cancel/", schedule.set_cancelled, {"cancelled": True}, name="cancel"),
    path("episodes/<slug:id>/restore/", schedule.set_cancelled, {"cancelled": False}, name="restore"),
    path("episodes/<slug:id>/cut-offs/", cutoffs.page, name="cutoffs"),
    path("episodes/<slug:id>/cut-offs/remind/", cutoffs.remind, name="remind"),
    path("episodes/<slug:id>/cut-offs/end-exception/", cutoffs.end_extension, name="end_extension"),
]
