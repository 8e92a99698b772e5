from django.contrib.postgres.search import SearchQuery
from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.world.jottings.models import WORDS, Jotting
from campaign.world.search.terms import all_of
from campaign.world.search.words import words_typed


def jottings(campaign: Campaign, saying: str = "") -> QuerySet[Jotting]:
    """Newest first. With `saying`, those in which each of its words begins a word."""
    notes = Jotting.objects.filter(campaign=campaign).order_by("-serial")
    if not saying.strip():
        return notes
    wanted = all_of(f"'{word}':*" for word in words_typed(saying))
    query = SearchQuery(wanted, config="simple", search_type="raw")
    return notes.alias(found=WORDS).filter(found=query) if wanted else notes.none()
