from typing import Any, TypedDict

from django.db.models import QuerySet
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint
from campaign.api.paging import Paged
from campaign.core.campaigns.lookups import row_in
from campaign.core.characters.models import Character
from campaign.core.rows.keys import key_column
from campaign.core.subjects.models import SubjectKind
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.reveals.knowers import Knowers, can_take_back, thing_in


class OneKnower(TypedDict):
    character: str
    name: str
    # For a subject, the name that they have for it.
    known_as: str | None
    revealed: bool
    date: str
    can_take_back: bool


class KnownBy(TypedDict):
    known_by: list[OneKnower]


class WhoKnowsIt(CampaignEndpoint):
    """Who in the party knows a subject, secret, picture, tie or pin, and since which game date.

    `revealed` is false for somebody who has only heard a subject's name.
    """

    shape = KnownBy

    def get(self, request: Request, campaign: str, subject: str) -> Response:
        self.parsed_query()
        thing = thing_in(self.campaign, subject)
        knowers = Knowers(self.campaign).of(thing)
        shown = can_take_back(thing, knowers)
        known_by = [
            OneKnower(
                character=knower.character.key,
                name=knower.character.name,
                known_as=knower.name or None,
                revealed=knower.revealed,
                date=knower.date,
                can_take_back=knower.character.id in shown,
            )
            for knower in knowers
        ]
        return Response({"known_by": known_by})


class SubjectKnown(TypedDict):
    id: str
    kind: SubjectKind
    name: str
    known_as: str
    revealed: bool
    date: str


class SubjectsKnown(Paged, CampaignEndpoint):
    """Each subject that a character knows or has heard of, with its true name and theirs for it."""

    shape = SubjectKnown
    computed = {"id": key_column("subject"), "name": "subject__name", "known_as": "name"}
    position = "subject__serial"

    def rows(self, **url: str) -> QuerySet[Any]:
        who = row_in(self.campaign, Character, url["character"])
        return KnownSubject.objects.filter(character=who)


class ThingKnown(TypedDict):
    id: str
    kind: str
    # None for a thing that is on nobody's page, as a clock may be.
    subject: str | None
    other: str | None
    text: str
    date: str


class ThingsKnown(Paged, CampaignEndpoint):
    """Each description, secret, picture, tie, pin and clock that a character knows."""

    shape = ThingKnown
    computed = {"id": "thing", "subject": key_column("subject"), "other": key_column("other")}

    def rows(self, **url: str) -> QuerySet[Any]:
        return Fact.objects.filter(character=row_in(self.campaign, Character, url["character"]))


campaign_urls = [
    path("known-by/<key:subject>/", WhoKnowsIt.as_view(), name="known-by"),
    path("characters/<key:character>/knows/", SubjectsKnown.as_view(), name="knows"),
    path("characters/<key:character>/knows/things/", ThingsKnown.as_view(), name="knows-things"),
]
