from typing import Any, ClassVar, TypedDict

from django.db.models import QuerySet
from django.http import HttpResponse
from django.urls import path
from rest_framework import serializers
from rest_framework.authentication import SessionAuthentication
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.endpoints import CampaignEndpoint, Written, action_paths
from campaign.api.files import File, GivesFile, TakesFile, Upload
from campaign.api.paging import Columns, ModelPages, one_row
from campaign.api.parsing import Key, OneOf, StrictSerializer, parse
from campaign.api.signatures import serializer_for
from campaign.api.tokens import BearerToken
from campaign.core.journal.models import Entry
from campaign.core.refusals import NotFound
from campaign.core.rows.keys import key_column
from campaign.core.rows.models import LINE_LENGTH
from campaign.world.pictures import services
from campaign.world.pictures.addresses import api_url
from campaign.world.pictures.models import Picture, Size
from campaign.world.pictures.serving import MEDIA_TYPES, serve
from campaign.world.pictures.uploading import upload


class PictureRow(TypedDict):
    id: str
    subject: str | None
    url: str
    caption: str
    file_name: str
    main: bool
    map: bool
    pasted: bool
    pdf: bool
    width: int
    height: int
    archived: bool
    version: int


class NewPicture(StrictSerializer):
    file = Upload(help_text="A JPEG, PNG, WebP, GIF, HEIC or PDF, of at most 30 MB.")
    subject = Key(required=False, help_text="Needed unless it is `pasted`.")
    caption = serializers.CharField(required=False, allow_blank=True, max_length=LINE_LENGTH)
    main = serializers.BooleanField(
        default=None, allow_null=True, help_text="By default, a subject's first picture is."
    )
    pasted = serializers.BooleanField(
        default=False,
        help_text="True keeps it out of the gallery, for `![](picture:ID)` in a text.",
    )


class PictureEndpoint(CampaignEndpoint):
    shape = PictureRow
    computed: ClassVar[Columns] = {
        "id": key_column(),
        "subject": key_column("subject"),
        "url": "id",
    }

    def unerased(self) -> QuerySet[Picture]:
        return Picture.objects.filter(campaign=self.campaign).exclude(blob="")

    def with_url(self, row: dict[str, Any]) -> dict[str, Any]:
        return row | {"url": api_url(self.request, self.campaign, row["id"])}

    def row(self, key: str) -> dict[str, Any]:
        columns: Columns = {name: name for name in PictureRow.__annotations__}
        columns |= self.computed
        row = one_row(self.unerased().filter(id=self.campaign.id_of(key)), columns)
        if row is None:
            raise NotFound()
        return self.with_url(row)

    def written(self, key: str, entry: Entry, status: int) -> Response:
        return Response({**self.row(key), "entry": entry.key}, status)

    def answers(self, method: str) -> dict[int, Any]:
        if method == "GET":
            return {200: self.shape}
        return {201 if method == "POST" else 200: (self.shape, Written)}


class Pictures(TakesFile, PictureEndpoint, ModelPages):
    """Pictures and PDFs. Send a new one as multipart. Removed ones are listed with `archived`."""

    model = Picture
    body = NewPicture

    def rows(self, **keys: Any) -> QuerySet[Any]:
        rows = self.unerased().filter(**self.campaign.ids_of(keys))
        return rows if "archived" in self.wanted else rows.filter(archived=False)

    def get(self, request: Request, campaign: str = "", **url: str) -> Response:
        response = super().get(request, campaign)
        response.data["results"] = list(map(self.with_url, response.data["results"]))
        return response

    def post(self, request: Request, campaign: str) -> Response:
        values = parse(self.body, request.data)
        entry = upload(self.actor, [values.pop("file")], **values)
        return self.written(entry.result["ids"][0], entry, 201)


class OnePicture(PictureEndpoint):
    """One picture. Change its caption, make it the main one, remove it or put it back."""

    body = serializer_for(services.edit_picture.service, "PictureEdit", without=["key"])

    def get(self, request: Request, campaign: str, key: str) -> Response:
        self.parsed_query()
        return Response(self.row(key))

    def patch(self, request: Request, campaign: str, key: str) -> Response:
        entry = services.edit_picture(self.actor, key=key, **parse(self.body, request.data))
        return self.written(key, entry, 200)


class SizeQuery(StrictSerializer):
    size = OneOf(Size, default=Size.FULL, help_text="`page` fits 1,600 pixels, and `thumb` 320.")


class PictureFile(GivesFile, CampaignEndpoint):
    """A picture's file, for a GM or for a player who knows it. A signed-in browser may ask too."""

    # An `<img>` cannot send a token.
    authentication_classes = [BearerToken, SessionAuthentication]
    for_players = True
    query = SizeQuery
    shape = File(MEDIA_TYPES)

    def get_permissions(self) -> Any:
        return super().get_permissions() if self.request.auth else [IsAuthenticated()]

    def get(self, request: Request, campaign: str, key: str) -> HttpResponse:
        return serve(request, self.seat, key, self.parsed_query()["size"])


campaign_urls = [
    path("pictures/", Pictures.as_view(), name="pictures"),
    path("pictures/<key:key>/", OnePicture.as_view(), name="picture"),
    path("pictures/<key:key>/file/", PictureFile.as_view(), name="picture-file"),
    *action_paths("pictures/<key:key>/erase/", services.erase_picture, "erase-picture"),
]
