from django.urls import path

from play.live import views

app_name = "live"
urlpatterns = [path("characters/<slug:id>/live/", views.page, name="page")]
