"""Settings. docs/operating.md lists the environment variables."""

import os
from pathlib import Path
from typing import Any

import dj_database_url
from csp.constants import NONE, SELF

from woa.data_dir import DATABASE, UPLOADS, data_dir, secret_key

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package.
_ASSETS = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

DATA_DIR = data_dir()
SECRET_KEY = os.environ.get("WOA_SECRET_KEY") or secret_key(DATA_DIR)
DEBUG = os.environ.get("WOA_DEBUG") == "1"
# Phones reach a table's laptop by whatever name or address it has that night.
ALLOWED_HOSTS = os.environ.get("WOA_ALLOWED_HOSTS", "*").split(",")

PUBLIC_URL = os.environ.get("WOA_PUBLIC_URL", "")
RATE_LIMITS = os.environ.get("WOA_RATE_LIMITS", "on").lower() != "off"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "ninja",  # so that its Swagger UI is served from here, not from a CDN
    "sheets",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "sheets.middleware.CompressionMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "sheets.middleware.RefusalMiddleware",
]
ROOT_URLCONF = "woa.urls"
WSGI_APPLICATION = "woa.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.static",
                "sheets.templatetags.forms",
                "sheets.templatetags.games",
                "sheets.templatetags.party",
                "sheets.templatetags.play",
                "sheets.templatetags.prose",
            ],
        },
    }
]

_SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / DATABASE,
    "CONN_MAX_AGE": None,
    # Taking the write lock up front makes writers queue; Django's default makes them fail.
    "OPTIONS": {
        "transaction_mode": "IMMEDIATE",
        "timeout": 15,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    },
}
DATABASES: dict[str, Any] = {
    "default": dj_database_url.config(conn_max_age=None, conn_health_checks=True)
    if os.environ.get("DATABASE_URL")
    else _SQLITE
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "sheets.Player"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# A guest has no password, so the session must outlast a campaign.
SESSION_COOKIE_AGE = 10 * 365 * 24 * 3600
CSRF_FAILURE_VIEW = "sheets.views.errors.stale_form"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

USE_I18N = False
USE_TZ = True
TIME_ZONE = "UTC"

MEDIA_ROOT = DATA_DIR / UPLOADS
# A Foundry pack can be one file a move.
DATA_UPLOAD_MAX_NUMBER_FILES = 1000
STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
WHITENOISE_USE_FINDERS = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "loggers": {"django": {"handlers": ["console"], "level": "ERROR"}},
}
