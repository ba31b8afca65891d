from django.urls import path

from play.downtime.views import character, events, queue

app_name = "downtime"
urlpatterns = [
    path("characters/<slug:id>/downtime/", character.page, name="character"),
    path("campaigns/<slug:id>/downtime/", queue.page, name="queue"),
    path("episodes/<slug:id>/release/", queue.release, name="release"),
    path("campaigns/<slug:id>/events/", events.listing, name="events"),
    path("campaigns/<slug:id>/events/new/", events.new, name="new_event"),
    path("events/<slug:id>/", events.page, name="event"),
    path("events/<slug:id>/edit/", events.edit, name="edit_event"),
]
