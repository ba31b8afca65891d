from django.urls import path

from play.planner import views

app_name = "planner"
urlpatterns = [
    path("characters/<slug:id>/goals/", views.goals, name="goals"),
    path("characters/<slug:id>/goals/<slug:goal>/remove/", views.drop, name="drop"),
]
