from django.urls import path

from campaign.web.actions import tap_view
from campaign.web.plugs import LINKS, Chapter, Link
from campaign.world.turn_order import services

LINKS.add(Link(Chapter.TABLE, "Fights", "fights", order=30))

gm_urls = [path("fights/<key:fight>/start/", tap_view(services.start_fight), name="start-fight")]
