from django.urls import path

from characters.review.views import queue, submit

urlpatterns = [
    path("characters/<slug:id>/build/submit/", submit.submit, name="submit"),
    path("characters/<slug:id>/build/withdraw/<slug:revision>/", submit.withdraw, name="withdraw"),
    path("campaigns/<slug:id>/review/", queue.queue, name="review_queue"),
    path("revisions/<slug:id>/", queue.revision, name="revision"),
    path("revisions/<slug:id>/approve/", queue.approve, name="approve"),
    path("revisions/<slug:id>/return/", queue.send_back, name="return_revision"),
    path("campaigns/<slug:id>/review/approve/", queue.approve_many, name="approve_many"),
]
