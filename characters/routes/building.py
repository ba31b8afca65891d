from django.urls import path

from characters.views.building import linking, page, submitting

urlpatterns = [
    path("characters/<slug:id>/build/", page.builder, name="builder"),
    path("characters/<slug:id>/build/for/<slug:part>/", page.builder, name="part_builder"),
    path("characters/<slug:id>/build/for/<slug:part>/name/", linking.alter, name="alter_part"),
    path("characters/<slug:id>/build/link/<slug:kind>/", linking.add, name="add_part"),
    path("characters/<slug:id>/build/words/", page.words, name="builder_words"),
    path("characters/<slug:id>/build/submit/", submitting.submit, name="submit"),
    path("characters/<slug:id>/build/withdraw/<slug:revision>/", submitting.withdraw, name="withdraw"),
]
