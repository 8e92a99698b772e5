"""A player's download holds every text that their projection does."""

import html
import re
from enum import Enum

from django.utils.html import strip_tags

from campaign.core.players.projection import project
from campaign.core.players.sections import SECTIONS
from campaign.core.rows.keys import KEY_PATTERN
from campaign.transfer.exports import keepsake

# These repeat what other sections say, and so could hide that one of those is missing.
RETOLD = ("feed", "act_recap")
# No page shows these.
LEFT_OUT = {
    "domains.people.state",  # of somebody who is fit
    "known",  # a digest
    "log.rolls.fumble.chain",  # a code, for API clients
    "next_session.starts_at",  # pages put it in words
    "rolls_waiting.verdict",  # of a roll that has none yet
}


def texts(value, path):
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from texts(inner, f"{path}.{name}")
    elif isinstance(value, list):
        for inner in value:
            yield from texts(inner, path)
    elif isinstance(value, str) and not (
        isinstance(value, Enum) or re.fullmatch(KEY_PATTERN, value)
    ):
        yield path, value


def letters(text):
    return re.sub(r"[\W_]", "", text).lower()


def read(seat):
    """What shows of it: its forms do not."""
    page = keepsake.download(seat).text.partition("<body>")[2]
    return letters(html.unescape(strip_tags(re.sub(r"(?s)<form.*?</form>", "", page))))


def left_out(seat, monkeypatch):
    whole, templates = read(seat), keepsake.templates_of(seat.campaign)
    retelling = {section.template for section in SECTIONS if section.name in RETOLD}
    templates["character_sections"] = set(templates["character_sections"]) - retelling
    with monkeypatch.context() as patch:
        patch.setattr(keepsake, "templates_of", lambda _: templates)
        untold = read(seat)
    return {
        path: text
        for name, value in project(seat.campaign, seat).values.items()
        for path, text in texts(value, name)
        if letters(text) not in (whole if name in RETOLD else untold)
    }


def test_it_asks_the_server_for_nothing(world):
    assert "/static/" not in keepsake.download(world.player.seat).text.partition("<body>")[2]


def test_no_section_is_left_out_in_whole_or_in_part(world, monkeypatch):
    missing = {}
    for player in world.players:
        missing |= left_out(player.seat, monkeypatch)
    lacking = "\n".join(f"{path}: {missing[path]}" for path in missing.keys() - LEFT_OUT)
    assert not lacking, lacking
