from collections.abc import Sequence

from campaign.core.campaigns.lookups import rows_of
from campaign.core.campaigns.models import Campaign
from campaign.core.players.sections import Change, Tab, character_section
from campaign.world.knowledge.models import KnowledgeDigest
from campaign.world.knowledge.names import names_held
from campaign.world.party.queries import PartyFact
from campaign.world.showing.handouts import Handout, facts_needed, handout
from campaign.world.showing.models import Showing


def _in_words(old: list[Handout], new: list[Handout]) -> list[Change]:
    if not new:
        return [Change("Nothing is on show any more", only_loses=True)]
    [shown] = new
    if old and old[0]["id"] == shown["id"]:
        return [Change("What is on show changes")]
    of = "" if shown["id"] == shown["subject"] else "a picture of "
    return [Change(f"On show: {of}{shown['name']}")]


# It has no template, since `{% on_show %}` draws it at the top of every tab.
@character_section(
    "showing", "", watches=(Showing, KnowledgeDigest), in_words=_in_words, tab=Tab.NOW
)
def showing(campaign: Campaign, characters: Sequence[str]) -> dict[str, list[Handout]]:
    """At most one each: what was shown to that character or, failing that, to everybody."""
    rows = {row.character_id: row for row in rows_of(campaign, Showing)}
    shown = {who: row for who in characters if (row := rows.get(who) or rows.get(None))}
    handouts: dict[str, list[Handout]] = {who: [] for who in characters}
    if not shown:
        return handouts
    facts = facts_needed(list(shown), shown.values())
    pairs = {(who, row.subject_id) for who, row in shown.items()}
    held = names_held(pairs | {(fact.character_id, fact.page_id) for fact in facts})
    for who, row in shown.items():
        names = {subject: name for (knower, subject), name in held.items() if knower == who}
        theirs = [PartyFact.of(fact) for fact in facts if fact.character_id == who]
        if known := handout(row, theirs, names):
            handouts[who].append(known)
    return handouts
