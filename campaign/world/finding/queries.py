"""What the box lists for a text, in order. Enter chooses the first."""

from dataclasses import dataclass
from itertools import chain

from campaign.core.campaigns.models import Campaign
from campaign.core.subjects.models import Subject
from campaign.web.access import at
from campaign.web.lists.display import url_of
from campaign.web.plugs import OFFERS, Offer
from campaign.world.finding.destinations import Destination, begins, is_called, matching
from campaign.world.search.queries import Hit, Search
from campaign.world.search.words import words_of

MOST_SUBJECTS = 8
MOST_DESTINATIONS = 6


@dataclass(frozen=True)
class Choice:
    """One line of the list: a subject and its hit, or a destination, or an offer."""

    url: str = ""
    subject: Subject | None = None
    hit: Hit | None = None
    destination: Destination | None = None
    offer: Offer | None = None


def choices(campaign: Campaign, text: str) -> list[Choice]:
    """Names come before screens and actions, so that a few letters and Enter find a person."""
    search = Search([campaign.id], text)
    if not search.text:
        return []
    offers = [offer for offers in OFFERS for offer in offers(campaign, search.text)]
    sure = [Choice(offer=offer) for offer in offers if not offer.after_names]
    likely = [Choice(offer=offer) for offer in offers if offer.after_names]

    named: list[Choice] = []
    mentioning: list[Choice] = []
    for hit in search.hits(0, MOST_SUBJECTS):
        subject = Subject(id=hit.id, kind=hit.kind, name=hit.name)
        names = [hit.name, *(name.text for name in hit.other_names)]
        by_name = any(begins(words_of(name), search.words) for name in names)
        (named if by_name else mentioning).append(Choice(url_of(campaign, subject), subject, hit))

    spelt_out: list[Choice] = []
    begun: list[Choice] = []
    for each in matching(campaign, search.words)[:MOST_DESTINATIONS] if search.words else []:
        choice = Choice(at(campaign, each.route), destination=each)
        (spelt_out if is_called(each, search.words) else begun).append(choice)

    return list(chain(sure, spelt_out, named, likely, begun, mentioning))
