from datetime import datetime
from typing import Any, TypedDict

from django.db.models import QuerySet, TextField, Value
from django.db.models.fields.json import KT
from django.db.models.functions import Coalesce, Length
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, action_paths
from campaign.api.paging import Paged, PageQuery
from campaign.api.parsing import StrictSerializer
from campaign.core.journal.models import Touch
from campaign.core.refusals import NotFound
from campaign.core.rows.keys import key_column
from campaign.world.writing import history, services
from campaign.world.writing.differences import Passage, differences
from campaign.world.writing.slots import Slot, Which


class WhichText(StrictSerializer):
    field = serializers.ChoiceField(
        [each.value for each in Which],
        default=Which.DESCRIPTION.value,
        help_text="Which of a subject's texts. A secret has only one.",
    )


class VersionsQuery(PageQuery, WhichText):
    pass


class TextVersion(TypedDict):
    entry: str
    at: datetime
    by: str | None
    summary: str
    length: int


class Versions(Paged, CampaignEndpoint):
    """The versions of a subject's text or of a secret, newest first."""

    query = VersionsQuery
    shape = TextVersion
    position = "-serial"
    computed = {
        "entry": key_column("entry"),
        "at": "entry__at",
        "by": "entry__seat__name",
        "summary": "entry__summary",
        "length": Length(Coalesce(KT("after__text"), Value(""), output_field=TextField())),
    }

    def rows(self, **filters: Any) -> QuerySet[Touch]:
        return history.versions(Slot.find(self.campaign, filters["subject"], filters["field"]))


class WholeVersion(TypedDict):
    entry: str
    text: str
    differences: list[Passage]


class OneVersion(CampaignEndpoint):
    """A text as one entry left it, and its differences from the version before."""

    query = WhichText
    shape = WholeVersion

    def get(self, request: Request, campaign: str, subject: str, entry: str) -> Response:
        slot = Slot.find(self.campaign, subject, self.parsed_query()["field"])
        version = history.versions(slot).filter(entry=self.campaign.id_of(entry)).first()
        if version is None:
            raise NotFound()
        old, new = history.text_in(version.before), history.text_in(version.after)
        return Response({"entry": entry, "text": new, "differences": differences(old, new)})


campaign_urls = [
    *action_paths("texts/", services.write_text, "texts"),
    *action_paths("texts/restore/", services.restore_text, "text-restore"),
    path("texts/<key:subject>/versions/", Versions.as_view(), name="text-versions"),
    path("texts/<key:subject>/versions/<key:entry>/", OneVersion.as_view(), name="text-version"),
]
