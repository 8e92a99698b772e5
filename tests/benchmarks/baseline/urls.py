from django.contrib.auth.decorators import login_required
from django.db.models import Prefetch
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import include, path
from rest_framework import serializers
from rest_framework.pagination import BasePagination
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter
from rest_framework.utils.urls import replace_query_param
from rest_framework.viewsets import ModelViewSet

from campaign.core.campaigns.models import Campaign, Role, Seat
from campaign.core.journal.models import Entry
from campaign.core.rows.keys import key_of
from campaign.core.subjects.models import Profile, Text, TextKind
from campaign.world.cast.lists import INDIVIDUALS
from campaign.world.cast.models import Bond, CastMember, Kind, Tie


class KeyField(serializers.ReadOnlyField):
    def to_representation(self, value):
        return key_of(value)


class IndividualSerializer(serializers.ModelSerializer):
    id = KeyField()
    affiliation = KeyField(source="affiliation_id")
    location = KeyField(source="location_id")
    culture = KeyField(source="culture_id")
    description = serializers.ReadOnlyField(source="written.description", default="")
    gm_notes = serializers.ReadOnlyField(source="written.gm_notes", default="")
    known_as = serializers.ReadOnlyField(source="written.known_as", default="")
    tags = serializers.ReadOnlyField(source="written.tags", default=list)
    fields = serializers.ReadOnlyField(source="written.fields", default=list)
    friends = serializers.SerializerMethodField()
    rivals = serializers.SerializerMethodField()

    class Meta:
        model = CastMember
        fields = ["id", *INDIVIDUALS.fields, "archived", "version"]

    def get_friends(self, row):
        return [key_of(tie.other_id) for tie in row.listed if tie.bond == Bond.FRIEND]

    def get_rivals(self, row):
        return [key_of(tie.other_id) for tie in row.listed if tie.bond == Bond.RIVAL]


class EntrySerializer(serializers.ModelSerializer):
    id = KeyField()
    act = serializers.IntegerField(source="act_number")
    by = serializers.CharField(source="seat.name", allow_null=True)
    undone_by = KeyField(source="undone_by_id")

    class Meta:
        model = Entry
        fields = [
            *("id", "at", "date", "day", "act", "game_session", "by", "kind", "summary"),
            *("secret", "inputs", "faces", "outcomes", "undoable", "undone_by"),
        ]


class FirstPage(BasePagination):
    """As DRF's cursor paging does it, with no count, but giving the product's form of link."""

    def paginate_queryset(self, queryset, request, view=None):
        limit = int(request.query_params["limit"])
        rows, self.next = list(queryset[: limit + 1]), None
        if len(rows) > limit:
            url = request.build_absolute_uri()
            self.next = replace_query_param(url, "cursor", rows[limit - 1].serial)
        return rows[:limit]

    def get_paginated_response(self, data):
        return Response({"results": data, "next": self.next})


class CampaignViewSet(ModelViewSet):
    pagination_class = FirstPage

    def campaign(self):
        seats = Seat.objects.select_related("campaign").filter(user=self.request.user, role=Role.GM)
        return get_object_or_404(seats, campaign=self.kwargs["campaign"]).campaign


class Individuals(CampaignViewSet):
    serializer_class = IndividualSerializer

    def get_queryset(self):
        ties = Prefetch("ties", Tie.objects.order_by("serial"), to_attr="listed")
        rows = CastMember.objects.filter(campaign=self.campaign(), kind=Kind.INDIVIDUAL)
        return rows.filter(archived=False).prefetch_related(ties).order_by("serial")

    def paginate_queryset(self, queryset):
        """Prefetches the texts and profiles by hand, since no foreign key leads to them."""
        rows = {row.id: row for row in super().paginate_queryset(queryset)}
        for row in rows.values():
            row.written = {}
        for text in Text.objects.filter(subject__in=rows).exclude(kind=TextKind.SECRET):
            rows[text.subject_id].written[text.kind] = text.text
        for profile in Profile.objects.filter(subject__in=rows):
            written = {"known_as": profile.known_as, "tags": profile.tags, "fields": profile.fields}
            rows[profile.subject_id].written |= written
        return list(rows.values())


class Journal(CampaignViewSet):
    serializer_class = EntrySerializer

    def get_queryset(self):
        rows = Entry.objects.filter(campaign=self.campaign())
        return rows.select_related("seat").order_by("-serial")


@login_required
def one_query(request, campaign):
    get_object_or_404(Campaign, id=campaign)
    return HttpResponse(status=204)


router = SimpleRouter()
router.register("individuals", Individuals, "individuals")
router.register("journal", Journal, "journal")
urlpatterns = [
    path("one-query/<campaign>/", one_query),
    path("api/v1/campaigns/<campaign>/", include(router.urls)),
]
