import logging

import pytest
from django.test import Client

from campaign.core.campaigns.models import Role
from campaign.core.logs import without_screen_secrets
from campaign.world.scene.services import set_scene
from campaign.world.showing.models import ScreenLink
from campaign.world.showing.screen.links import MOST_LINKS
from tests.campaign.world.showing.props import picture_of, screen_of, show
from tests.promises.watch import EDITION, as_received
from tests.table import refused


@pytest.fixture
def screen(table):
    return screen_of(table)


def get(path, **headers):
    return Client().get(path, headers=headers)


def reveal(table, subject, *characters):
    assert table.gm.api.post("reveals/", subject=subject, characters=characters).status_code == 201


def test_it_has_the_scenes_picture_only_once_the_whole_party_knows_it(table, screen):
    place = table.add("locations", "Blackwater", known_as="The marsh")
    view, before = picture_of(table, place), get(screen).text
    set_scene(table.gm.actor, location=place)
    reveal(table, place, table.mara)
    assert get(screen).text == before
    hidden, absent = (get(f"{screen}pictures/{key}/") for key in (view, "2" * 12))
    assert hidden.status_code == 404
    assert as_received(hidden) == as_received(absent)

    reveal(table, place, table.dov)
    page = get(screen).text
    assert (view in page, "The marsh" in page, "Blackwater" in page) == (True, True, False)
    assert get(f"{screen}pictures/{view}/")["Content-Type"] == "image/webp"


def test_its_edition_changes_only_with_what_it_shows(table, screen):
    seen = {"X-Seen": EDITION.search(get(screen).text)[1]}
    show(table, table.oda, characters=[table.mara, table.dov])
    assert get(screen, **seen).status_code == 204
    show(table, table.oda)
    assert "Oda" in get(screen, **seen).text


def test_a_page_has_its_description_and_none_of_its_secrets(table, screen):
    text = "Ask [[Pike|a friend]]. <b>Now</b>"
    letter = table.add("pages", "A letter", description=text, gm_notes="Forged")
    table.add("secrets", subject=letter, text="Poisoned")
    show(table, letter)
    page = get(screen).text
    assert "Ask a friend. &lt;b&gt;Now" in page
    assert not any(word in page for word in ("Pike", table.pike, "Forged", "Poisoned"))


def test_a_page_for_which_they_share_no_name_is_shown_without_one(table, screen):
    spy = table.add("individuals", "Aldric", known_as="The Stranger", description="Tall.")
    table.gm.api.post("reveals/", subject=spy, characters=[table.mara], true_name=True)
    show(table, spy)
    page = get(screen).text
    assert ("Tall." in page, "Aldric" in page, "Stranger" in page) == (True, False, False)


def test_the_gms_own_browser_gets_the_same_bytes_and_keeps_its_messages(table, screen):
    table.gm.web.post(table.url("show-now", table.oda), {"characters": table.mara})
    assert as_received(table.gm.web.get(screen)) == as_received(get(screen))
    assert "Showed Oda to Mara" in table.gm.web.get(table.url("table")).text


def test_its_address_is_kept_from_other_sites_caches_and_logs(table, screen):
    headers = get(screen).headers
    assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("no-referrer", "no-store")
    assert "noindex" in headers["X-Robots-Tag"]
    assert screen.split("/")[2] not in str(ScreenLink.objects.values())
    record = logging.makeLogRecord({"msg": "Failed: %s", "args": (f"{screen}pushes/",)})
    without_screen_secrets(record)
    assert record.getMessage() == "Failed: /screen/…/pushes/"


def test_a_revoked_link_is_like_one_that_never_was(table):
    made = table.gm.api.post("screen-links/", name="Stream").json()
    assert get(made["url"]).status_code == 200
    assert [row["name"] for row in table.gm.api.rows("screen-links/")] == ["Stream"]
    assert table.gm.api.delete(f"screen-links/{made['id']}/").status_code == 204
    for rest in ("", "pushes/", f"pictures/{'2' * 12}/"):
        revoked = get(made["url"] + rest)
        assert revoked.status_code == 404
        assert as_received(revoked) == as_received(get(f"/screen/{'0' * 40}/{rest}"))


def test_a_link_stops_working_when_its_maker_is_removed(table):
    cole = table.sit("Cole", role=Role.GM)
    screen = screen_of(table, cole.seat)
    assert get(screen).status_code == 200
    table.gm.web.post(table.url("member-remove", cole.seat.key))
    assert get(screen).status_code == 404


def test_links_have_their_own_names_and_a_limit(table):
    for number in range(MOST_LINKS):
        assert table.gm.api.post("screen-links/", name=f"TV {number}").status_code == 201
    assert refused(table.gm.api.post("screen-links/", name="tv 1")) == "name"
    assert "at most" in table.gm.api.post("screen-links/", name="One more").text


def test_a_write_costs_no_more_while_a_link_exists(table, count_queries):
    assert table.gm.api
    without = count_queries(lambda: table.add("individuals", "Ann"))
    screen_of(table)
    assert count_queries(lambda: table.add("individuals", "Ben")) == without
