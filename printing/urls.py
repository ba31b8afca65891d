from django.urls import path

from printing import views

urlpatterns = [
    path("characters/<slug:id>/sheet.pdf", views.sheet_pdf, name="sheet_pdf"),
    path("s/<slug:token>/sheet.pdf", views.shared_pdf, name="shared_pdf"),
    path("claim/<slug:token>/sheet.pdf", views.claim_pdf, name="claim_pdf"),
]
