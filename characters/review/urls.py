from django.urls import path

from characters.review.views import decision, queue, submit

urlpatterns = [
    path("characters/<slug:id>/build/submit/", submit.submit, name="submit"),
    path("characters/<slug:id>/build/withdraw/<slug:revision>/", submit.withdraw, name="withdraw"),
    path("campaigns/<slug:id>/review/", queue.queue, name="review_queue"),
    path("revisions/<slug:id>/", decision.revision, name="revision"),
    path("revisions/<slug:id>/approve/", decision.approve, name="approve"),
    path("revisions/<slug:id>/return/", decision.send_back, name="return_revision"),
    path("campaigns/<slug:id>/review/approve/", queue.approve_many, name="approve_many"),
]
