from django.urls import path

from play.dice import views

app_name = "dice"
urlpatterns = [path("characters/<slug:id>/roll/", views.roll, name="roll")]
