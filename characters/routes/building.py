from django.urls import path

from characters.views.building import page, submitting

urlpatterns = [
    path("characters/<slug:id>/build/", page.builder, name="builder"),
    path("characters/<slug:id>/build/words/", page.words, name="builder_words"),
    path("characters/<slug:id>/build/submit/", submitting.submit, name="submit"),
    path("characters/<slug:id>/build/withdraw/<slug:revision>/", submitting.withdraw, name="withdraw"),
]
