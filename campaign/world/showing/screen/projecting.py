"""All that the table screen shows. It is worked out when a screen asks, so writes pay nothing."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, TypedDict

from campaign.core.campaigns.lookups import rows_of
from campaign.core.campaigns.models import Campaign
from campaign.core.database.moments import one_moment
from campaign.core.players.projection import digest_of
from campaign.core.rows.caching import read_only
from campaign.web.listening import Listener
from campaign.world.party.common import common_facts
from campaign.world.party.queries import active_characters, party_facts, party_subjects
from campaign.world.party.screen import SCREEN_PARTS, ScreenPart
from campaign.world.pictures.player import PICTURES
from campaign.world.scene.queries import current_scene
from campaign.world.showing import handouts
from campaign.world.showing.models import Showing
from campaign.world.showing.screen.links import working_links


class ShownScene(TypedDict):
    name: str
    picture: handouts.ShownPicture | None


def parts_of(campaign: Campaign) -> list[ScreenPart]:
    played = (part for part in SCREEN_PARTS if campaign.plays(part.game))
    return sorted(played, key=lambda part: (part.order, part.name))


@read_only()
def project(campaign: Campaign) -> dict[str, Any]:
    # Half of an undone death would show what only the survivors know.
    with one_moment():
        own = {"title": campaign.name, "scene": _scene(campaign), "handout": _handout(campaign)}
        return own | {part.name: part.project(campaign) for part in parts_of(campaign)}


@read_only()
def party_knows_picture(campaign: Campaign, key: str) -> bool:
    """Whether they have all been shown it, or all have a text that it is in."""
    with one_moment():
        itself = party_facts(campaign, thing=key, kind=PICTURES.kind)
        return bool(itself or party_facts(campaign, pictures__contains=[key]))


def _scene(campaign: Campaign) -> ShownScene | None:
    """The place's main picture or, if they lack that, the first other one that they have."""
    place = current_scene(campaign).location_id
    if not (place and (known := party_subjects(campaign, [place]).get(place))):
        return None
    pictures = party_facts(campaign, kind=PICTURES.kind, subject=place)
    views = [fact for fact in pictures if not (fact.details["map"] or fact.details["pdf"])]
    picture = handouts.main_picture(pictures) or next(iter(views), None)
    if not (picture or known.revealed):
        return None
    return {"name": known.name, "picture": handouts.shown_picture(picture) if picture else None}


def _handout(campaign: Campaign) -> handouts.Handout | None:
    row = next((row for row in rows_of(campaign, Showing) if not row.character_id), None)
    if row is None:
        return None
    who = active_characters(campaign)
    facts = common_facts(campaign, who, handouts.facts_needed([each.id for each in who], [row]))
    known = party_subjects(campaign, {row.subject_id, *(f.subject_id or "" for f in facts)})
    return handouts.handout(row, facts, {pk: subject.name for pk, subject in known.items()})


@dataclass(frozen=True)
class ScreenListener(Listener):
    """Its `account` is the link's id."""

    @classmethod
    def editions(cls, listeners: Collection[Listener]) -> dict[Listener, str]:
        links = {link.id: link for link in working_links().filter(id__in=_accounts(listeners))}
        campaigns = {link.campaign for link in links.values()}
        shown = {campaign.id: digest_of(project(campaign)) for campaign in campaigns}
        return {each: shown[each.campaign] for each in listeners if each.account in links}


def _accounts(listeners: Collection[Listener]) -> set[str]:
    return {each.account for each in listeners}
