from typing import ClassVar

from django.http import HttpResponse
from django.urls import path
from rest_framework.request import Request

from campaign.api.endpoints import CampaignEndpoint
from campaign.api.files import File, GivesFile
from campaign.api.parsing import OneOf, StrictSerializer
from campaign.transfer.spreadsheets.writing import MEDIA_TYPES, Format, Spreadsheet
from standing.spreadsheets.downloads import sheets


class DownloadQuery(StrictSerializer):
    format = OneOf(Format, default=Format.XLSX, help_text="A CSV file has only the first sheet.")


class Download(GivesFile, CampaignEndpoint):
    query = DownloadQuery
    shape = File(tuple(MEDIA_TYPES.values()))
    spreadsheet: ClassVar[Spreadsheet]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.game = cls.spreadsheet.game

    def get(self, request: Request, campaign: str) -> HttpResponse:
        return self.spreadsheet.of(self.campaign, self.parsed_query()["format"])


class CastDownload(Download):
    """The cast, with its locations, Cultures, gifts and quests. It imports again unchanged."""

    spreadsheet = sheets.CAST


class StandingDownload(Download):
    """Every character's tier and score with every Affiliation and unaffiliated Individual."""

    spreadsheet = sheets.STANDING


class JournalDownload(Download):
    """The whole journal, oldest first, secrets included."""

    spreadsheet = sheets.JOURNAL


campaign_urls = [
    path("downloads/cast/", CastDownload.as_view(), name="download-cast"),
    path("downloads/standing/", StandingDownload.as_view(), name="download-standing"),
    path("downloads/journal/", JournalDownload.as_view(), name="download-journal"),
]
