"""A campaign that plays none of the four games reads nothing about them."""

import re
from html import unescape

from campaign.core.rows.keys import KEY_LENGTH
from campaign.people.campaigns.services import edit_campaign
from campaign.web.plugs import Opens
from campaign.world.finding.destinations import destinations
from campaign.world.story.services import open_game_session

THEIR_WORDS = re.compile(
    r"\b(Standing|Codex|[Hh]ouse rules|[Tt]iers?|Praise|Blowback|Reputation|Renown|Infamy|Worgav"
    r"|Champions?|Wrongdoings?|Modules?|Base System|XP)\b"
)
# The games are chosen on the one, and the other tells of their being switched off.
MAY_NAME_THEM = ("settings/", "journal/")


def pages(person, addresses):
    """Follows the links from these, to one page of each kind."""
    seen = set()
    while addresses:
        address = addresses.pop()
        kind = re.sub(rf"\b[a-z0-9]{{{KEY_LENGTH}}}\b", "KEY", address.partition("?")[0])
        if kind not in seen:
            seen.add(kind)
            answer = person.web.get(address, follow=True)
            assert answer.status_code == 200, address
            if not answer.streaming and "html" in answer["Content-Type"]:
                addresses += map(unescape, re.findall(r'href="(/(?:gm|play)/[^"#]+)', answer.text))
                yield kind, re.sub(r"(?s)<style.*?</style>|<[^>]*>", " ", answer.text)


def test_no_page_mentions_a_game_that_is_off(table):
    edit_campaign(table.gm.actor, games=[])
    table.campaign.refresh_from_db()
    screens = [table.url("table")]
    screens += (table.url(d.route) for d in destinations(table.campaign) if d.opens != Opens.TAP)
    read = [*pages(table.gm, screens), *pages(table.player, table.tabs)]
    assert len(read) > 50
    said = {k: THEIR_WORDS.findall(text) for k, text in read if not k.endswith(MAY_NAME_THEM)}
    assert {kind: words for kind, words in said.items() if words} == {}


def test_the_newest_pages_make_room_for_play_once_a_session_opens(table):
    edit_campaign(table.gm.actor, games=[])
    assert "Newest pages" in table.gm.web.get(table.url("table")).text
    open_game_session(table.gm.actor)
    assert "Newest pages" not in table.gm.web.get(table.url("table")).text


def test_the_journal_offers_no_filter_for_house_rules(table):
    assert ">House rules</option>" in table.gm.web.get(table.url("journal")).text
    edit_campaign(table.gm.actor, games=[])
    assert ">House rules</option>" not in table.gm.web.get(table.url("journal")).text


def test_the_codex_adds_its_own_help_to_a_form(table):
    assert "Race does not affect Standing." in table.gm.web.get(table.url("characters-add")).text


def test_a_member_leaves_with_no_word_of_a_record(table):
    edit_campaign(table.gm.actor, games=[])
    member = table.add("individuals", "Brannoch", affiliation=table.ferrymen)
    address = table.url("individuals-edit", member)
    typed = {
        "name": "Brannoch",
        "version": table.gm.web.get(address).context["form"]["version"].value(),
    }
    preview = table.gm.web.post(address, typed, headers={"X-Preview": "1"}).text
    assert "Brannoch leaves Ferrymen" in preview
    assert "record" not in preview
