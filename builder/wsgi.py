import gc
import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "builder.settings")
application = get_wsgi_application()

# A request makes thousands of small objects, and at Python's default of 700 it would stop to collect several times.
gc.set_threshold(50_000)
