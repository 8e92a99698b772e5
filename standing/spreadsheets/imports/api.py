from typing import Any

from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, Done, Previewed
from campaign.api.files import TakesFile, Upload
from campaign.api.parsing import OneOf, StrictSerializer, parse
from campaign.core.journal.actions import Actor
from campaign.transfer.spreadsheets.limits import MOST_BYTES, MOST_ROWS
from campaign.transfer.spreadsheets.progress import Progress, progress_of
from standing.spreadsheets.downloads.api import Download
from standing.spreadsheets.imports import services
from standing.spreadsheets.imports.report import Report
from standing.spreadsheets.imports.source import ENCODINGS, SEPARATORS, Lone, Source
from standing.spreadsheets.imports.template import TEMPLATE
from standing.spreadsheets.vocabulary import Field, RowKind


class Remapping(serializers.DictField):
    """A JSON object. In a multipart request it arrives as a string."""

    child = OneOf(Field)

    def get_value(self, dictionary: Any) -> Any:
        return serializers.Field.get_value(self, dictionary)

    def to_internal_value(self, data: Any) -> Any:
        decoded: Any = serializers.JSONField(binary=isinstance(data, str)).to_internal_value(data)
        return super().to_internal_value(decoded)


class ImportBody(StrictSerializer):
    file = Upload(required=False, help_text="CSV, TSV, XLSX or ODS.")
    text = serializers.CharField(
        required=False,
        max_length=MOST_BYTES,
        trim_whitespace=False,
        help_text="A pasted table, in place of `file`.",
    )
    commit = serializers.BooleanField(default=False, help_text="If false, nothing is saved.")
    columns = Remapping(
        required=False, help_text="What a column holds, by its heading or by its id in the report."
    )
    encoding = serializers.ChoiceField(list(ENCODINGS), required=False)
    separator = serializers.ChoiceField(list(SEPARATORS), required=False)
    header_row = serializers.IntegerField(
        required=False, min_value=0, max_value=MOST_ROWS, help_text="0 if there is none."
    )
    kind = OneOf(RowKind, required=False, help_text="The kind for rows that give none.")
    lone_cells = OneOf(Lone, required=False, help_text="How to read rows that have only a name.")
    confirm_hated = serializers.BooleanField(default=False)


class Import(TakesFile, CampaignEndpoint):
    """Import a spreadsheet, all or nothing. It answers when it is done, with the report.

    A dry run answers 200, even with refusals. A commit with any is a 400 that holds the report.
    """

    body = ImportBody
    responses = {"POST": {200: (Previewed, Report), 201: (Done, Report)}}

    def post(self, request: Request, campaign: str) -> Response:
        fields = parse(self.body, request.data)
        commit, confirmed = fields.pop("commit"), fields.pop("confirm_hated")
        actor = Actor.of(self.seat, self.request_key, preview=not commit)
        entry = services.import_spreadsheet(
            actor, source=Source.of(**fields), confirm_hated=confirmed
        )
        self.writes = commit
        return self.answer(entry)


class ImportProgress(CampaignEndpoint):
    """How far the import that is running has come. Both fields are null if none is."""

    shape = Progress

    def get(self, request: Request, campaign: str) -> Response:
        return Response(progress_of(self.campaign))


class Template(Download):
    """A spreadsheet to fill in and import, with a few rows as examples."""

    spreadsheet = TEMPLATE


campaign_urls = [
    path("imports/", Import.as_view(), name="imports"),
    path("imports/progress/", ImportProgress.as_view(), name="import-progress"),
    path("imports/template/", Template.as_view(), name="import-template"),
]
