"""Settings. The `tablekeep` command fills in the environment that they read."""

import atexit
import gc
import re
from datetime import timedelta
from ipaddress import ip_network
from pathlib import Path

import django_stubs_ext
from corsheaders.defaults import default_headers
from django.core.exceptions import ImproperlyConfigured
from django.utils.csp import CSP

from campaign.core import logs, outages
from campaign.core.environment import Environment, cookie_name

# Garbage collection of the loaded code took a sixth of start-up time, and most of shutdown.
gc.set_threshold(20_000)
atexit.register(gc.freeze)

django_stubs_ext.monkeypatch()
env = Environment()


def _listed(name: str, *default: str) -> list[str]:
    return [each.strip() for each in env.list(name, default=default) if each.strip()]


_package = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside this package; a checkout has them beside it.
ASSETS = _package if (_package / "templates").is_dir() else _package.parent

SECRET_KEY = env.str("TABLEKEEP_SECRET_KEY", "")
DEBUG = False
DATA_FOLDER = env.str("TABLEKEEP_DATA", "")
BACKUP_COPIES = env.str("TABLEKEEP_BACKUP_COPIES", "")
OPEN_SIGNUP = env.bool("TABLEKEEP_OPEN_SIGNUP", False)
# Where players reach this server, for the links that it prints and hands out.
PUBLIC_URL = env.str("TABLEKEEP_URL", "").rstrip("/").lower()
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *_listed("TABLEKEEP_HOSTS")]
_ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d+)?")
if PUBLIC_URL:
    _address = _ORIGIN.fullmatch(PUBLIC_URL)
    if not _address:
        raise ImproperlyConfigured("TABLEKEEP_URL must be like https://example.org, with no path.")
    ALLOWED_HOSTS.append(_address[1])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

# By default, a proxy on this machine, whether it comes over loopback or over Docker's bridge.
_proxies = _listed("TABLEKEEP_PROXIES", "127.0.0.1", "172.16.0.0/12")
for _proxy in _proxies:
    try:
        ip_network(_proxy)
    except ValueError:
        raise ImproperlyConfigured(
            f"TABLEKEEP_PROXIES has {_proxy!r}. Each entry must be an address like 10.0.0.7, "
            "or a network like 10.0.0.0/24."
        ) from None

# Tablekeep speaks plain HTTP, so an https address means that a proxy stands in front of it.
TRUSTED_PROXIES = []
if PUBLIC_URL.startswith("https:"):
    TRUSTED_PROXIES = _proxies
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # Django would have HSTS cover the names below this one, and preloading. Those are not ours.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
    SECURE_SSL_REDIRECT, SECURE_SSL_HOST = True, PUBLIC_URL.removeprefix("https://")
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]  # asked from inside, where there is no TLS
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True

# The sites whose pages may call the API. They send a token, and never a cookie.
CORS_ALLOWED_ORIGINS = [origin.rstrip("/").lower() for origin in _listed("TABLEKEEP_ORIGINS")]
if not all(map(_ORIGIN.fullmatch, CORS_ALLOWED_ORIGINS)):
    raise ImproperlyConfigured("Each of TABLEKEEP_ORIGINS must be like https://example.org.")
CORS_URLS_REGEX = "^/api/"
CORS_ALLOW_HEADERS = [*default_headers, "idempotency-key", "if-none-match"]
CORS_EXPOSE_HEADERS = ["content-disposition", "etag", "retry-after"]
CORS_ALLOW_PRIVATE_NETWORK = True  # such a site may be public, and this server at home
# For each account, in each web process. 0 is no limit.
CALLS_PER_MINUTE = env.int("TABLEKEEP_CALLS_PER_MINUTE", 12_000)
# Hosts that webhooks may reach although they are private, and over plain HTTP too.
WEBHOOK_HOSTS = [host.lower() for host in _listed("TABLEKEEP_WEBHOOK_HOSTS")]

# Each is a folder with the same few modules; see docs/architecture.md. The order is the order of
# their links, panels and chapters of the sample campaign.
FEATURES = [
    "campaign.core.accounts",
    "campaign.people.accounts",
    "campaign.people.tokens",
    "campaign.core.campaigns",
    "campaign.people.campaigns",
    "campaign.world.table",
    "campaign.core.subjects",
    "campaign.core.subject_index",
    "campaign.world.places",
    "campaign.core.characters",
    "campaign.world.cast",
    "campaign.world.pages",
    # Before links, since a secret passage must be moved before its links are bound.
    "campaign.world.writing",
    "campaign.world.links",
    "campaign.world.knowledge",
    "campaign.world.reveals",
    "campaign.world.pictures",
    "campaign.world.wiki",
    "campaign.world.search",
    "campaign.world.subjects",
    "campaign.world.mentions",
    "campaign.world.merging",
    "campaign.world.ties",
    "campaign.world.maps",
    "campaign.core.lists",
    "campaign.web.lists",
    "campaign.core.players",
    "campaign.people.players",
    "campaign.world.changes",
    "campaign.people.members",
    "campaign.people.invites",
    "campaign.core.house_rules",
    "campaign.web.house_rules",
    "campaign.world.calendar",
    "campaign.world.story",
    "campaign.world.party",
    "campaign.world.scene",
    "campaign.world.clocks",
    "campaign.world.dice",
    "campaign.world.events",
    "campaign.world.turn_order",
    "campaign.world.turn_order.combatants",
    "campaign.world.showing",
    "campaign.world.showing.screen",
    "campaign.world.plans",
    "campaign.world.jottings",
    "campaign.world.recaps",
    "campaign.world.finding",
    "campaign.games.codex.armoury",
    "campaign.games.codex.sheets",
    "campaign.games.codex.attacks",
    "campaign.games.codex.sentimental",
    "campaign.games.codex.professions",
    "campaign.games.base_system.vitals",
    "campaign.games.base_system.poisons",
    "campaign.games.base_system.experience",
    "campaign.games.base_system.downtime",
    "campaign.games.base_system.downtime.requests",
    "campaign.games.base_system.purse",
    "campaign.core.jobs",
    "campaign.ops.jobs",
    "campaign.world.sample",
    "campaign.transfer.exports",
    "campaign.ops.backups",
    "campaign.transfer.deleting",
    "campaign.world.app",
    "campaign.world.notes",
    "campaign.world.sharing",
    "campaign.world.describing",
    "campaign.world.requests",
    # Late, since it tells of what other features have done in the same entry.
    "campaign.world.announcements",
    "campaign.ops.webhooks",
    "standing.records",
    "standing.changes",
    "standing.awards.composer",
    "standing.tracking",
    "standing.relationships.membership",
    "standing.relationships.neglect",
    "standing.relationships.interactions",
    "standing.praise",
    "standing.scene",
    "standing.overviews",
    "standing.awards",
    "standing.awards.modules",
    "standing.awards.prospects",
    "standing.epithets",
    "standing.deeds.titles",
    "standing.deeds",
    "standing.reputation",
    "standing.reputation.review",
    "standing.quests",
    # After quests, since its sample asks to hand one in.
    "standing.awards.requests",
    "standing.spreadsheets.imports",
    "standing.spreadsheets.downloads",
    "worgav.tables",
    "worgav.champions",
    "worgav.rolls",
    "worgav.life.guardians",
    "worgav.life.credits",
    "worgav.life.gear",
    "worgav.life.peculiarities",
    "worgav.life.hosts",
    "worgav.life.growth",
    "worgav.life.creation",
    "worgav.domains",
    "worgav.domains.tablet",
    "worgav.domains.supply",
    "worgav.domains.missions",
    "worgav.hibernation.presence",
    "worgav.hibernation",
    "worgav.life.bodies",
    "worgav.encounters",
    "campaign.core.journal",
    "campaign.world.history",
]

INSTALLED_APPS = [
    "campaign",
    "standing",
    "worgav",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "corsheaders",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]

MIDDLEWARE = [
    "campaign.web.middleware.redirect_for_now",
    "django.middleware.security.SecurityMiddleware",
    "campaign.web.middleware.CompressedPages",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "campaign.web.middleware.no_store",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.csp.ContentSecurityPolicyMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "campaign.web.middleware.turn_away",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "campaign.web.middleware.rename_session_cookie",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaign.world.pictures.faces.fill_in_faces",
    "axes.middleware.AxesMiddleware",
]

# Django's own limit on size, 2.5 MB, stands. A list of names is a field for each name.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5_000
# Larger than any export, so that each can be restored. Free disk space is checked separately.
LARGEST_UPLOAD = 100 * 10**9

ROOT_URLCONF = "campaign.urls"

MOST_CLIENTS = 10_000  # connected to one web process
SECONDS_TO_STALL = 20  # for the next part of a request to arrive
SECONDS_TO_READ = 120  # for a client to take the next part of a file
SECONDS_TO_KEEP_ALIVE = 20  # between the signs of life in a stream of events
SECONDS_TO_WAIT = 10  # for a turn at a thread, and again for a lock in the database

DATABASE_CONNECTIONS = 8  # for each process; the web server has as many threads
DATABASES = {"default": env.db("DATABASE_URL", "postgres:///tablekeep", "campaign.core.database")}
DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {
    "min_size": 1,
    "max_size": DATABASE_CONNECTIONS,
    "timeout": 10,
    # Its pauses double, so after five minutes of trying it would be minutes late. A request that
    # finds the pool empty starts it trying again.
    "reconnect_timeout": 2,
}
DATABASES["default"]["OPTIONS"].setdefault("connect_timeout", 10)

CELERY_BROKER_URL = env.str("REDIS_URL", "")
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_POOL = "threads"  # prefork would close the connection pool after each task
CELERY_WORKER_CONCURRENCY = 4
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_REDIRECT_STDOUTS = False
CELERY_BEAT_SCHEDULER = "campaign.core.jobs.scheduler:MonotonicScheduler"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "campaign.web.tags",
                "campaign.world.wiki.tags",
                "campaign.world.story.tags",
                "campaign.world.writing.tags",
                "campaign.world.reveals.tags",
                "campaign.world.pictures.tags",
                "campaign.world.clocks.tags",
                "campaign.world.dice.tags",
                "campaign.world.showing.tags",
                "campaign.world.app.tags",
                "django.contrib.humanize.templatetags.humanize",
                "django.templatetags.static",
            ],
        },
    }
]
FORM_RENDERER = "campaign.web.rendering.FormRenderer"
STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
# Served from where they are installed, so there is no collectstatic step.
WHITENOISE_USE_FINDERS = True

USE_I18N = False
TIME_ZONE = "UTC"

AUTH_USER_MODEL = "campaign.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
SESSION_COOKIE_NAME = cookie_name("session", SECRET_KEY)
CSRF_COOKIE_NAME = cookie_name("csrf", SECRET_KEY)
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60  # a table may meet only once a month
# Wrong passwords count against a name from one address, so nobody elsewhere can lock it.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_HANDLER = "campaign.people.accounts.throttling.Handler"
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_USERNAME_CALLABLE = "campaign.people.accounts.throttling.counted_name"
AXES_LOCKOUT_CALLABLE = "campaign.people.accounts.throttling.locked_out"
AXES_DISABLE_ACCESS_LOG = True
# Axes stores each failed form, with these fields masked.
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "password_again", "next"]
AXES_SENSITIVE_PARAMETERS += ["old_password", "new_password1", "new_password2"]
# Messages can hold secrets, so they are kept in the session, which signing out clears.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
CSRF_FAILURE_VIEW = "campaign.web.errors.expired_form"
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "sign-in"

SECURE_CSP = {
    "default-src": [CSP.SELF],
    "base-uri": [CSP.NONE],
    "form-action": [CSP.SELF],
    "frame-ancestors": [CSP.NONE],
    "object-src": [CSP.NONE],
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["campaign.api.tokens.BearerToken"],
    "DEFAULT_PERMISSION_CLASSES": ["campaign.api.tokens.WithinScope"],
    "DEFAULT_THROTTLE_CLASSES": ["campaign.api.rates.CallsPerMinute"],
    "DEFAULT_PARSER_CLASSES": ["campaign.api.rendering.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["campaign.api.rendering.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "campaign.api.schema.Schema",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "campaign.api.errors.handle",
    "URL_FORMAT_OVERRIDE": None,
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    # A picture's address also takes the browser's cookie, which is of no use to a script.
    "AUTHENTICATION_WHITELIST": ["campaign.api.tokens.BearerToken"],
    "TITLE": "Tablekeep",
    "VERSION": "1",
    "DESCRIPTION": "Make a token on your account page, and send it as `Authorization: Bearer`.",
    "SCHEMA_PATH_PREFIX": r"/api/v1(/campaigns/\{campaign\}(?=/.))?",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "COMPONENT_SPLIT_PATCH": False,
    # This leaves enums inline. As components they would need names, and the games' names collide.
    "POSTPROCESSING_HOOKS": [],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "filters": [outages.in_one_line, logs.without_screen_secrets],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django.request": {"level": "ERROR"},
        # It would log a webhook's whole address.
        "urllib3": {"level": "CRITICAL"},
        "celery.beat": {"filters": [outages.unsent_in_one_line]},
    },
}
