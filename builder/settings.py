"""Django's settings, with defaults that are safe for production. docs/operating.md lists the environment variables."""

from pathlib import Path

from django.conf import global_settings
from django.conf.global_settings import LANGUAGES

from builder import environment
from builder.folders import data_folder
from builder.server import logs
from web.network import is_local

BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = environment.prepared(data_folder())

DEBUG = environment.flag("POINTWRIGHT_DEBUG")
SECRET_KEY = environment.secret_key(DATA_DIR)

_URL = environment.url("POINTWRIGHT_URL")
_HOSTS = environment.words("POINTWRIGHT_HOSTS")
_ROOT = f"{_URL.path}/"
SITE_URL = _URL.geturl()
FORCE_SCRIPT_NAME = _URL.path or None
_URL_HOST = _URL.netloc.removesuffix(f":{_URL.port}").removesuffix(".")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *_HOSTS, *([_URL_HOST] if SITE_URL else [])]
# With no SITE_URL, web/addresses.py works the site's address out from these.
SITE_NAMES = [name.lstrip(".") for name in _HOSTS if name != "*"]
LISTENING = environment.listening(DATA_DIR)
IN_CONTAINER = environment.flag("POINTWRIGHT_CONTAINER")

INSTALLED_APPS = [
    "builder",
    "exchange",
    "printing",
    "play",
    "play.episodes",
    "play.checkout",
    "play.goods",
    "play.downtime",
    "play.blackmail",
    "play.auctions",
    "play.planner",
    "play.generator",
    "play.dice",
    "play.live",
    "play.offline",
    "play.encounters",
    "play.envelopes",
    "play.workshops",
    "play.announcements",
    "play.world",
    "characters",
    "campaigns",
    "rules",
    "accounts",
    "allauth",
    "allauth.account",
    "django_htmx",
    "template_partials.apps.SimpleAppConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "builder.server.proxies.strip_sub_path",
    "builder.server.middleware.CompressText",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "builder.server.middleware.private_by_default",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "builder.server.proxies.check_the_address",
    "builder.api.errors.errors_as_json",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "play.offline.middleware.clear_offline_copies",
    "builder.server.request_bodies.only_whole_bodies",
    "builder.server.middleware.guard_request_text",
    "django_htmx.middleware.HtmxMiddleware",
    "web.fragments.fragment_middleware",
    "web.current_request.remember_request",
    "allauth.account.middleware.AccountMiddleware",
    "campaigns.clock.one_zone_a_request",
    "campaigns.visits.record_visits",
    "web.refusals.RefusalMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "accounts.notifications.ReadNewsMiddleware",
]

ROOT_URLCONF = "builder.urls"
SLOTS = "builder.page_slots.SLOTS"
WSGI_APPLICATION = "builder.wsgi.application"

_LOADERS = ["django.template.loaders.filesystem.Loader", "django.template.loaders.app_directories.Loader"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {
            "builtins": [
                "template_partials.templatetags.partials",
                "web.links",
                "web.page_slots",
                "rules.glossary.links",
                "rules.glossary.meanings",
                "campaigns.templatetags.clock",
                "builder.help.links",
            ],
            "loaders": [("template_partials.loader.Loader", [("django.template.loaders.cached.Loader", _LOADERS)])],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
# An award sends one field for each character ticked.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5_000

DATABASES = {"default": environment.database(DATA_DIR)}
BACKUP_DIR = Path(environment.text("POINTWRIGHT_BACKUPS", str(DATA_DIR / "backups"))).expanduser().absolute()
BACKUPS_KEPT = environment.number("POINTWRIGHT_BACKUPS_KEPT", 7)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = environment.choice("POINTWRIGHT_LANGUAGE", "en", *(code for code, _name in LANGUAGES if code != "en"))
# Looking each phrase up is a twentieth of a page's time, which a site in English is spared.
USE_I18N = LANGUAGE_CODE != "en"
LOCALE_PATHS = [DATA_DIR / "locale"]
TIME_ZONE = environment.time_zone("POINTWRIGHT_TIME_ZONE")

# Static files are served from where they lie, so there is no collectstatic step.
STATIC_URL = f"{_ROOT}static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else 60 * 60
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "builder.server.static_files.VersionedStorage"},
}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["accounts.sessions.Backend"]
SESSION_ENGINE = "accounts.sessions"
# The others check passwords that were stored with them, until their owners next sign in.
PASSWORD_HASHERS = [
    "accounts.passwords.Argon2PasswordHasher",
    *(name for name in global_settings.PASSWORD_HASHERS if "Argon2" not in name),
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = ACCOUNT_LOGOUT_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60

INVITED_ONLY = environment.flag("POINTWRIGHT_INVITED_ONLY")
ACCOUNT_ADAPTER = "builder.administration.sign_up_gate.SignUpGate"
ACCOUNT_FORMS = {
    "login": "accounts.forms.SignInForm",
    "signup": "accounts.forms.SignUpForm",
    "change_password": "accounts.forms.ChangePasswordForm",
    "reset_password_from_key": "accounts.forms.NewPasswordForm",
}
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "accounts.password_resets.Keys"
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
# A family may share an address, and nobody learns from a sign-up whose address is known here.
ACCOUNT_UNIQUE_EMAIL = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Pointwright] "
ACCOUNT_PRESERVE_USERNAME_CASING = False
ACCOUNT_USER_DISPLAY = str
ACCOUNT_SESSION_REMEMBER = True
# accounts/throttles.py does the counting, as allauth's is not atomic.
ACCOUNT_RATE_LIMITS = False

EMAIL_HOST = environment.text("POINTWRIGHT_MAIL_HOST")
_MAIL_SECURITY = environment.choice("POINTWRIGHT_MAIL_SECURITY", "starttls", "tls", "none")
EMAIL_USE_TLS = _MAIL_SECURITY == "starttls"
EMAIL_USE_SSL = _MAIL_SECURITY == "tls"
EMAIL_PORT = environment.number("POINTWRIGHT_MAIL_PORT", {"starttls": 587, "tls": 465, "none": 25}[_MAIL_SECURITY])
EMAIL_HOST_USER = environment.text("POINTWRIGHT_MAIL_USER")
EMAIL_HOST_PASSWORD = environment.text("POINTWRIGHT_MAIL_PASSWORD")
EMAIL_TIMEOUT = 10
EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if EMAIL_HOST else 'dummy'}.EmailBackend"
DEFAULT_FROM_EMAIL = environment.text("POINTWRIGHT_MAIL_FROM", "pointwright@localhost")

# The only hosts that a GM's webhook may name. "none" switches webhooks off.
_DISCORD = ["discord.com", "discordapp.com", "ptb.discord.com", "canary.discord.com"]
WEBHOOK_HOSTS = [host.lower() for host in environment.words("POINTWRIGHT_WEBHOOK_HOSTS") or _DISCORD if host != "none"]

_HTTPS = environment.flag("POINTWRIGHT_HTTPS", _URL.scheme == "https")
# A server that listens on loopback is reached at another address only through a proxy.
_ON_LOOPBACK = LISTENING is not None and LISTENING[0] in ("127.0.0.1", "::1")
_PROXIED = _HTTPS or (_ON_LOOPBACK and not is_local(_URL.hostname or "localhost"))
ALLAUTH_TRUSTED_PROXY_COUNT = environment.number("POINTWRIGHT_PROXIES", int(_PROXIED))
CSRF_TRUSTED_ORIGINS = [f"{_URL.scheme}://{_URL.netloc}"] if SITE_URL else []
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = _ROOT
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if ALLAUTH_TRUSTED_PROXY_COUNT else None
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _HTTPS
SECURE_REDIRECT_EXEMPT = [""]  # builder/server/proxies.py redirects instead, as it can tell when that would loop.
CSRF_FAILURE_VIEW = "builder.server.proxies.form_refused"
SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60 if _HTTPS else 0
# HSTS for subdomains, and preloading, would bind the operator's other sites too, so they are left to the proxy.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# Share links and invitations are secrets in the address.
SECURE_REFERRER_POLICY = "same-origin"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:", "blob:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": [logs.hide_tokens]}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # Django would warn of each 4xx.
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR", "filters": [logs.no_traceback_for_an_outage]},
    },
}
