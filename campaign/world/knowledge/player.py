from collections.abc import Sequence

from campaign.core.campaigns.models import Campaign
from campaign.core.players.sections import SECTIONS, CharacterSection, Tab
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.knowledge.models import KnowledgeDigest


@prepared
def _digests(characters: Sequence[str]) -> Columns:
    return KnowledgeDigest.objects.filter(id__in=characters).values_list("id", "digest")


def digests(campaign: Campaign, characters: Sequence[str]) -> dict[str, str]:
    """Each changes exactly when that character's wiki does. Its pages are read one at a time."""
    held = dict(_digests(characters))
    return {pk: held.get(pk, 0).to_bytes(8, signed=True).hex() for pk in characters}


WIKI = SECTIONS.add(
    CharacterSection(
        name="known",
        shape=str,
        template="player/world/knowledge/known.html",
        watches=(KnowledgeDigest,),
        project=digests,
        compared=False,
        order=5,
        tab=Tab.WORLD,
    )
)
