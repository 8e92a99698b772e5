from datetime import UTC, datetime

import pytest
import time_machine
from django.test import Client

from campaign.core.journal.models import Entry
from tests.table import Api, Table, furnished, refused


def send(table, body):
    return table.gm.api.client.post(table.gm.api.url("characters/"), body, "application/json")


@pytest.mark.parametrize(
    "body",
    ["{", "[]", "null", b"\xff", '{"name": "\\ud800"}', '{"name": ' + "[" * 999 + "]" * 999 + "}"],
    ids=["cut short", "a list", "null", "not UTF-8", "half a character", "deep"],
)
def test_a_body_that_is_no_json_object_is_a_400(table, body):
    response = send(table, body)
    assert response.status_code == 400
    assert response.json().keys() == {"code", "detail", "errors"}


def test_a_body_past_the_limit_is_refused(table):
    assert "too large" in send(table, '{"name": "%s"}' % ("x" * 3_000_000)).json()["detail"]


@pytest.mark.parametrize("query", [{"limit": 0}, {"limit": 1_001}, {"cursor": "x"}, {"nmae": "Al"}])
def test_a_bad_query_is_refused_by_name(table, query):
    assert refused(table.gm.api.get("characters/", **query)) in query


def test_a_list_has_results_and_a_link_to_the_next_page(table):
    first = table.gm.api.get("characters/", limit=1).json()
    second = table.gm.api.client.get(first["next"]).json()
    assert [page["results"][0]["name"] for page in (first, second)] == ["Mara", "Dov"]
    assert second["next"] is None


def test_a_cookie_or_a_wrong_token_opens_nothing(table):
    assert table.gm.web.get(table.gm.api.url("characters/")).status_code == 401
    assert Api("tk_wrong", table.campaign.id).get("characters/").status_code == 401


def test_a_token_for_one_campaign_finds_no_other(table):
    limited = table.gm.token(campaign=Table().campaign)
    assert limited.get("characters/").status_code == 404


def test_a_read_only_token_can_preview(table):
    body = {"characters": [table.mara], "target": table.pike, "points": 1}
    reader = table.gm.token(read_only=True)
    assert reader.post("standing/changes/preview/", **body).status_code == 200


def test_an_unknown_path_is_a_json_404(table):
    assert table.gm.api.get("characters/Mara/").json()["code"] == "not_found"


def test_the_docs_load_nothing_from_another_server():
    page = Client().get("/api/v1/docs/")
    assert page.status_code == 200
    assert "//" not in page.text


def test_a_read_is_a_304_until_its_answer_would_differ(table):
    tag = table.gm.api.get("characters/")["ETag"]
    table.add("individuals", "Nobody of note")
    for held in (tag, f'"other", W/{tag}'):
        same = table.gm.api.get("characters/", {"If-None-Match": held})
        assert (same.status_code, same["ETag"], same.content) == (304, tag, b"")
    table.edit("characters", table.mara, name="Marra")
    assert table.gm.api.get("characters/", {"If-None-Match": tag}).status_code == 200
    assert table.player.api.get("characters/", {"If-None-Match": "*"}).status_code == 404


def test_a_list_is_narrowed_by_the_flags_choices_and_references_that_it_shows(table):
    def names(path, **query):
        return [row["name"] for row in table.gm.api.rows(path, **query)]

    table.edit("individuals", table.pike, dead=True)
    assert names("individuals/", dead=True) == ["Pike"]
    assert names("individuals/", dead=False, affiliation=table.ferrymen) == ["Oda"]
    assert names("individuals/", id=table.oda) == ["Oda"]
    assert names("members/", role="player") == ["Pia", "Raf"]
    assert refused(table.gm.api.get("members/", role="umpire")) == "role"


def test_an_account_past_its_rate_is_told_when_to_come_back_and_others_play_on(table, settings):
    settings.CALLS_PER_MINUTE = 2
    with time_machine.travel(datetime(2030, 1, 1, 12, 0, 45, tzinfo=UTC), tick=False) as clock:
        answers = [table.player.token().get("me/") for _ in range(3)]
        assert [answer.status_code for answer in answers] == [200, 200, 429]
        assert (answers[2]["Retry-After"], answers[2].json()["code"]) == ("15", "throttled")
        assert table.gm.api.get("me/").status_code == 200
        assert table.player.web.get(table.url("play")).status_code == 200
        clock.shift(15)
        assert table.player.api.get("me/").status_code == 200


def test_a_page_of_a_named_origin_can_use_the_api_and_no_other_can(
    table, settings, live_server, window
):
    """The live server under its two names is two origins."""
    own, other = live_server.url, live_server.url.replace("localhost", "127.0.0.1")
    page = window(other, bypass_csp=True)
    page.goto("/sign-in/")
    secret = table.gm.api.post("/tokens/", name="Overlay").json()["token"]
    script = """async ([url, secret]) => {
        const headers = {Authorization: `Bearer ${secret}`, "Content-Type": "application/json"};
        const body = JSON.stringify({name: "Wren"});
        const call = (more, options) => fetch(url, {headers: {...headers, ...more}, ...options});
        const made = await call({"Idempotency-Key": "a"}, {method: "POST", body});
        const tag = (await call()).headers.get("ETag");
        return [made.status, (await call({"If-None-Match": tag})).status];
    }"""
    settings.CORS_ALLOWED_ORIGINS = [other]
    assert page.evaluate(script, [own + table.gm.api.url("characters/"), secret]) == [201, 304]

    named, unnamed = {"Origin": other}, {"Origin": "https://elsewhere.invalid"}
    allowed = "Access-Control-Allow-Origin"
    assert allowed not in table.gm.api.get("me/", unnamed)
    assert allowed not in table.gm.web.get(table.url("table"), headers=named)
    assert "Access-Control-Allow-Credentials" not in table.gm.api.get("me/", named)


def test_a_list_asked_again_gives_its_own_campaigns_rows_as_they_now_are(table):
    other = furnished()
    other.add("individuals", "Wren")

    def names(at, **query):
        return [row["name"] for row in at.gm.api.rows("individuals/", **query)]

    assert (names(table), names(other)) == (["Oda", "Pike"], ["Oda", "Pike", "Wren"])
    table.edit("individuals", table.pike, name="Perch")
    assert (names(table), names(table, q="per")) == (["Oda", "Perch"], ["Perch"])
    assert names(other, q="per") == []


def test_a_number_too_large_for_its_column_finds_nothing(table):
    assert table.gm.api.rows("journal/", act=10**18) == []


def test_times_are_read_in_utc(table):
    newest, *_ = table.gm.api.rows("journal/")
    assert newest["at"].endswith("Z")
    assert Entry.objects.latest("serial").at.tzinfo is UTC
