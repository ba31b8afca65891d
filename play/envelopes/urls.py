from django.urls import path

from play.envelopes import views

app_name = "envelopes"
urlpatterns = [
    path("campaigns/<slug:id>/envelopes/", views.desk, name="desk"),
    path("campaigns/<slug:id>/envelopes/new/", views.write, name="new"),
    path("campaigns/<slug:id>/envelopes/<slug:envelope>/", views.write, name="edit"),
    path("campaigns/<slug:id>/envelopes/<slug:envelope>/act/", views.act, name="act"),
    path("characters/<slug:id>/envelopes/<slug:envelope>/open/", views.unseal, name="open"),
]
