"""With the real command: a campaign, and then a whole server, move to another data folder."""

import json
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener
from zipfile import ZIP_STORED

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from campaign.core.rows.keys import new_key
from campaign.transfer.exports import files
from tests.campaign.world.pictures.files import encoded
from tests.exports import as_before_its_restore, content, members, packed, pictures_in, zipped
from tests.installation import PATIENCE, Installation

MESSY = """\
Who is who on the river;;;
;;;
NAME ;Faction;Rivals;Smells of
Ferrymen;;Night Barges;Tar
 Oda ;ferrymen;;Eels
;;;
Night Barges;;;
Zoë the Younger;Night Barges;Oda;"Smoke; cloves"
""".encode("cp1252")


class Caller:
    def __init__(self, installation, token):
        self.installation, self.token = installation, token

    def fetch(self, path, body=None, kind="application/json"):
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": kind}
        request = Request(f"{self.installation.url}/api/v1/campaigns/{path}", body, headers)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return response.read()

    def rows(self, path):
        return json.loads(self.fetch(path))["results"]

    def post(self, path, **body):
        return json.loads(self.fetch(path, json.dumps(body).encode()))

    def upload(self, path, file, **fields):
        body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("cast.csv", file), **fields})
        return json.loads(self.fetch(path, body, MULTIPART_CONTENT))


def last_line(installation, *words):
    result = installation.run(*words)
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()[-1]


def play(gm):
    """Gives the campaign's id and its last entry."""
    campaign = gm.post("", name="The River")["id"]
    gm.upload(f"{campaign}/imports/", MESSY, commit="true")
    cast = {row["name"]: row["id"] for row in gm.rows(f"{campaign}/individuals/")}
    assert cast.keys() == {"Oda", "Zoë the Younger"}
    mara = gm.post(f"{campaign}/characters/", name="Mara")["id"]
    gm.upload(f"{campaign}/pictures/", encoded(), subject=mara)
    for points in (650, 1_625):
        act = {"characters": [mara], "target": cast["Oda"], "points": points}
        entry = gm.post(f"{campaign}/standing/changes/", **act)["entry"]
    return campaign, entry


def test_a_spreadsheet_is_played_exported_and_backed_up_and_is_the_same_elsewhere(running):
    gm = Caller(running, last_line(running, "token", "gail", "--create"))
    campaign, entry = play(gm)
    exported = running.home / "river.tablekeep"
    exported.write_bytes(gm.fetch(f"{campaign}/export/"))

    backup = last_line(running, "backup")
    # It finds one of its own backups by name alone.
    assert "stop it first" in running.run("restore", Path(backup).name).stderr

    with Installation() as second:
        assert last_line(second, "restore", backup) == f"Restored {backup}."
        second.start()
        # The backup brought the account and its token, and the campaign under its own id.
        gm = Caller(second, gm.token)
        moved = gm.fetch(f"{campaign}/export/")
        assert content(moved) == content(exported.read_bytes())
        assert pictures_in(moved) == pictures_in(exported.read_bytes()) != {}

        # With that one gone, the export has only itself to stand on.
        second.query("SELECT; TRUNCATE campaign_campaign, campaign_touch CASCADE")
        gm = Caller(second, last_line(second, "token", "rhea", "--create"))
        copy = last_line(second, "restore-campaign", "rhea", exported)
        last_line(second, "export", copy, "again.tablekeep")
        again = (second.home / "again.tablekeep").read_bytes()
        assert as_before_its_restore(again) == content(exported.read_bytes())
        assert pictures_in(again) == pictures_in(moved)

        gm.post(f"{copy}/journal/{entry}/undo/")
        scores = [row["score"] for row in gm.rows(f"{copy}/standing/")]
        assert sorted(scores) == [0, 650]

        second.stop()
        assert list(second.data.glob("backups/*-stop.dump"))


def test_the_server_takes_an_export_of_over_122_mb(running):
    gm = Caller(running, running.token("gail"))
    campaign = gm.post("", name="The Long River")["id"]
    gm.post(f"{campaign}/characters/", name="Mara")
    tables = content(gm.fetch(f"{campaign}/export/"))
    entry, text = tables["campaign.entry"][0], "x" * files.MB
    tables["campaign.entry"] += [entry | {"id": new_key(), "summary": text} for _ in range(122)]
    file = zipped(members(packed(tables)), rows_as=ZIP_STORED)
    assert len(file) > 122 * files.MB

    copy = gm.upload("restore/", file)["id"]
    counted = f"SELECT count(*) FROM campaign_entry WHERE campaign_id = '{copy}'"
    assert running.query(counted) == [(len(tables["campaign.entry"]) + 1,)]
