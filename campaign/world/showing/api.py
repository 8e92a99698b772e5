from django.urls import path

from campaign.api.endpoints import action_paths
from campaign.api.paging import ModelPages
from campaign.world.showing import services
from campaign.world.showing.models import Showing


class Showings(ModelPages):
    """What is on show to each character. With no `character`, it is for everybody else."""

    model = Showing


campaign_urls = [
    path("showing/", Showings.as_view(), name="showing"),
    *action_paths("showing/show/", services.show_now, "show-now"),
    *action_paths("showing/put-away/", services.put_away, "put-away"),
]
