from django.urls import path

from play.generator import views

app_name = "generator"
urlpatterns = [
    path("campaigns/<slug:id>/generate/", views.npcs, name="npcs"),
    path("characters/<slug:id>/fill/", views.fill, name="fill"),
]
