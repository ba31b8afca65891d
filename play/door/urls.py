from django.urls import path

from play.door import views

urlpatterns = [path("episodes/<slug:id>/door/", views.door, name="door")]
