"""Check an installed Tablekeep from outside the checkout: `python -m tests.smoke PROGRAM`."""

import re
import subprocess
import sys

from campaign.ops.servers import postgres
from campaign.ops.servers.folder import DataFolder
from tests.installation import Installation, eventually


def tables(installation, database):
    address = postgres.address(DataFolder(installation.data), database)
    dump = [postgres.client("pg_dump"), "--schema-only", "--restrict-key=fixed", address]
    return subprocess.check_output(dump, text=True)


with Installation(sys.argv[1]) as installation:
    installation.start()
    eventually(lambda: installation.health() == {"ready": True, "workers": True})

    page = installation.get(installation.first_account_link).read().decode()
    assert 'type="password"' in page

    assets = re.findall(r'"(/static/[^"]+)"', page)
    assert any(asset.endswith(".css") for asset in assets)
    for asset in assets:
        assert installation.get(asset).read()

    assert installation.run("token", "ada", "--create").returncode == 0
    assert installation.run("sample", "ada").returncode == 0

    # A first start skips to where the migrations end. This goes there step by step.
    address = postgres.address(DataFolder(installation.data))
    subprocess.check_call([postgres.client("psql"), address, "-qc", "CREATE DATABASE replayed"])
    installation.environment["DATABASE_URL"] = postgres.url(
        DataFolder(installation.data), "replayed"
    )
    assert installation.spawn("migrate", stdout=subprocess.DEVNULL, stderr=None).wait() == 0
    assert tables(installation, "replayed") == tables(installation, postgres.DATABASE)
print(f"It serves its first page and {len(assets)} static files, and builds the sample campaign.")
