from django.urls import path

from campaign.world.reveals.revealing import reveal

gm_urls = [path("reveal/<key:subject>/", reveal, name="reveal")]
