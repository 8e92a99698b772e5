"""The product's settings, pointed at throwaway servers whatever the developer's shell says."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

from campaign.ops.servers import postgres, valkey
from campaign.ops.servers.folder import DataFolder

for name in list(os.environ):
    if name.startswith(("TABLEKEEP_", "DATABASE_URL", "REDIS_URL", "PG", "CELERY_", "GRANIAN_")):
        del os.environ[name]

# Or each program that a test starts would compile the whole product again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# Not pytest's temporary folder, which root's PostgreSQL could not enter.
TEST_FOLDER = DataFolder(Path(tempfile.mkdtemp(prefix="tablekeep-test-", dir="/tmp")))
atexit.register(shutil.rmtree, TEST_FOLDER.path)
os.environ["TABLEKEEP_DATA"] = str(TEST_FOLDER.path)
os.environ["DATABASE_URL"] = postgres.url(TEST_FOLDER)
os.environ["REDIS_URL"] = valkey.url(TEST_FOLDER)
# The same in each test process, since they share the samples and their sessions.
os.environ["TABLEKEEP_SECRET_KEY"] = "only for the tests, but as long as a real key would be"

from campaign.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # or each test client would first list every static file
CALLS_PER_MINUTE = 0  # the promises call as fast as the machine allows
