from django.urls import path

from characters.gear import views

urlpatterns = [path("characters/<slug:id>/build/gear/", views.step, name="gear_step")]
