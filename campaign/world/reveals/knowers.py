"""Who knows a subject, or a thing on its page."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from campaign.core.campaigns.lookups import row_in
from campaign.core.campaigns.models import Campaign
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.rows.keys import key_of
from campaign.core.rows.models import GameRow
from campaign.core.subjects.models import Subject
from campaign.world.knowledge.kinds import knowable_of
from campaign.world.knowledge.models import Fact, KnownSubject, Reveal
from campaign.world.knowledge.projecting import revealable_thing


@dataclass(frozen=True)
class Knower:
    character: Character
    # The game date on which they learned it.
    date: str
    # For a subject: what they call it, and whether they have more than its name.
    name: str = ""
    revealed: bool = True


class Knowers:
    """Reads all that is known of a subject at once, so the things on its page cost no more."""

    def __init__(self, campaign: Campaign) -> None:
        self.party = the_party(campaign)
        self._loaded: set[str] = set()
        # By the key of a subject or thing, and then by the character's id.
        self._known: dict[str, dict[str, Knower]] = defaultdict(dict)

    def load(self, subjects: Collection[str]) -> None:
        """A page that lists many subjects calls this first, with their ids."""
        if not (new := set(subjects) - self._loaded):
            return
        self._loaded |= new
        party = {character.id: character for character in self.party}
        known = KnownSubject.objects.filter(subject__in=new, character__in=party)
        for who, subject, date, name, revealed in known.values_list(
            "character", "subject", "date", "name", "revealed"
        ):
            self._known[key_of(subject)][who] = Knower(party[who], date, name, revealed)
        facts = Fact.objects.filter(character__in=party).values_list("character", "thing", "date")
        either = facts.filter(subject__in=new).union(facts.filter(other__in=new), all=True)
        for who, thing, date in either:
            self._known[thing][who] = Knower(party[who], date)

    def load_things(self, keys: Collection[str]) -> None:
        """For a page that lists a few of the very many things of one kind, such as events."""
        self._loaded.update(keys)
        party = {character.id: character for character in self.party}
        facts = Fact.objects.filter(id__in=[who + key for who in party for key in keys])
        for who, thing, date in facts.values_list("character", "thing", "date"):
            self._known[thing][who] = Knower(party[who], date)

    def _load_those_on_no_page(self) -> None:
        if "" not in self._loaded:
            self._loaded.add("")
            party = {character.id: character for character in self.party}
            facts = Fact.objects.filter(character__in=party, subject=None)
            for who, thing, date in facts.values_list("character", "thing", "date"):
                self._known[thing][who] = Knower(party[who], date)

    def of(self, thing: GameRow) -> list[Knower]:
        """In the party's order."""
        knowable = knowable_of(thing)
        ends = knowable.ends_of(thing) if knowable else [thing.id]
        if self._loaded.isdisjoint([thing.key, *ends]):
            if ends:
                self.load(ends)
            else:
                self._load_those_on_no_page()
        known = self._known[thing.key]
        return [known[character.id] for character in self.party if character.id in known]


def can_take_back(thing: GameRow, knowers: Collection[Knower]) -> set[str]:
    """The ids of those who were shown this itself. A main picture comes with its subject."""
    reveals = Reveal.objects.filter(campaign=thing.campaign_id, thing=thing.key)
    shown = set(reveals.values_list("character", flat=True))
    return shown | {each.character.id for each in knowers if each.name and each.revealed}


def thing_in(campaign: Campaign, key: str) -> GameRow:
    """The subject, secret, picture, tie or pin that a URL names."""
    return revealable_thing(campaign, key) or row_in(campaign, Subject, key)
