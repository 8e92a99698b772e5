"""An entry's favors, quests and gifts, as buttons for the Table's form."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from campaign.core.campaigns.models import Campaign
from campaign.core.characters.queries import the_party
from campaign.world.cast.models import CastMember
from rules.steps import listed, signed
from standing.awards.queries import favors_toward, gift_list, on_offer, postings, with_counts


@dataclass(frozen=True)
class Offer:
    # The value that choosing it gives to the form's `worth` field.
    value: str
    label: str
    note: str
    look: str = ""


def offers(campaign: Campaign, key: str) -> dict[str, Any] | None:
    """None if there is nothing to offer. A member's own come before their Affiliation's."""
    member = CastMember.objects.filter(id=campaign.id_of(key)).select_related("affiliation").first()
    if member is None:
        return None
    groups: dict[str, list[Offer]] = {"Favors": [], "Wrongdoings": []}
    for favor in favors_toward(member):
        group, look = ("Wrongdoings", "infamy") if favor.is_wrongdoing else ("Favors", "")
        note = favor.worth + _whose(member, favor.target_id)
        groups[group].append(Offer(f"favor:{favor.key}", favor.name, note, look))
    groups["Quests"] = list(_quests(campaign, member))
    groups["Gifts"] = [] if member.dead else list(_gifts(member))
    if not (member.is_affiliation or member.dead):
        label = "Another gift…" if groups["Gifts"] else "An unlisted gift…"
        groups["Gifts"].append(Offer("gift", label, "", "other"))
    groups = {title: group for title, group in groups.items() if group}
    return {"member": member, "groups": groups} if groups else None


def _gifts(member: CastMember) -> Iterator[Offer]:
    for gift in with_counts(gift_list(member)):
        given = f" · given {gift.given:,}×" if gift.given else ""
        yield Offer(f"gift:{gift.name}", gift.name, signed(gift.points) + given)


def _quests(campaign: Campaign, member: CastMember) -> Iterator[Offer]:
    """A closed quest is still offered if it will reopen, so that its preview can say when."""
    rows = on_offer(campaign).filter(target__in={member.id, member.holder_id})
    quests = sorted(rows, key=lambda quest: (quest.target_id != member.id, quest.serial))
    for posting in postings(campaign, quests, the_party(campaign) if quests else []):
        quest, open_to = posting.quest, [character.name for character in posting.open_to]
        if open_to:
            only = f" · open to {listed(open_to, most=3)}" * (len(open_to) < len(posting.chances))
            note = signed(quest.points) + _whose(member, quest.target_id) + only
            yield Offer(f"quest:{quest.key}", quest.name, note)
        elif posting.reopens:
            yield Offer(f"quest:{quest.key}", quest.name, f"opens {posting.reopens}", "other")


def _whose(member: CastMember, owner_id: str | None) -> str:
    return "" if owner_id == member.id else f" · {member.affiliation}"
