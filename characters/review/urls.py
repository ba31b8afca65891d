from django.urls import path

from characters.review.views import decision, queue, story, submit

urlpatterns = [
    path("characters/<slug:id>/build/submit/", submit.submit, name="submit"),
    path("characters/<slug:id>/build/withdraw/<slug:revision>/", submit.withdraw, name="withdraw"),
    path("campaigns/<slug:id>/review/", queue.queue, name="review_queue"),
    path("revisions/<slug:id>/", decision.revision, name="revision"),
    path("revisions/<slug:id>/approve/", decision.approve, name="approve"),
    path("revisions/<slug:id>/return/", decision.send_back, name="return_revision"),
    path("campaigns/<slug:id>/review/approve/", queue.approve_many, name="approve_many"),
    path("characters/<slug:id>/story/edits/", story.changes, name="story_change"),
    path("characters/<slug:id>/story/portrait.jpg", story.portrait, name="story_portrait"),
]
