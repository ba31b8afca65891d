from django.urls import path

from play.offline import views

app_name = "offline"
urlpatterns = [
    path("offline/", views.saved, name="saved"),
    path("offline-worker.js", views.worker, name="worker"),
]
