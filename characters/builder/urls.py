from django.urls import path

from characters.builder.views import linked_characters, page

urlpatterns = [
    path("characters/<slug:id>/build/", page.builder, name="builder"),
    path("characters/<slug:id>/build/for/<slug:part>/", page.builder, name="part_builder"),
    path("characters/<slug:id>/build/for/<slug:part>/name/", linked_characters.alter, name="alter_part"),
    path("characters/<slug:id>/build/link/<slug:kind>/", linked_characters.add, name="add_part"),
]
