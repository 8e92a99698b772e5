from typing import NamedTuple

from campaign.core.campaigns.lookups import by_id, rows_of
from campaign.core.campaigns.models import Campaign, Seat
from campaign.core.characters.models import Character
from campaign.core.characters.queries import the_party
from campaign.core.rows.keys import derived_id, key_of
from campaign.core.subjects.models import SubjectKind
from campaign.world.clocks.player import CLOCK
from campaign.world.knowledge.kinds import SECRETS
from campaign.world.knowledge.models import KnownSubject
from campaign.world.knowledge.names import known_names, names_held
from campaign.world.pictures.player import PICTURES
from campaign.world.sharing.models import SharingOff
from campaign.world.ties.player import TIE

# The kinds of `Fact` that can be told.
TELLABLE = (SECRETS.kind, PICTURES.kind, TIE, CLOCK)


class Hearer(NamedTuple):
    character: Character
    # What the teller calls them.
    name: str

    @property
    def handle(self) -> str:
        """In place of their id, which is also the address of a page that may be hidden."""
        return key_of(derived_id(self.character.id, "hearer"))


def sharing_is_on(campaign: Campaign) -> bool:
    return not rows_of(campaign, SharingOff)


def can_be_told(known: KnownSubject) -> bool:
    """A free page is never in a wiki by its name alone."""
    return known.revealed or known.kind != SubjectKind.PAGE


def hearers_of(campaign: Campaign, teller: str) -> list[Hearer]:
    """The other characters whom somebody at the table plays, or whom the teller has heard of."""
    others = [each for each in the_party(campaign) if each.id != teller]
    seats = by_id(Seat, [each.player_id for each in others if each.player_id]).values()
    seated = {seat.id for seat in seats if seat.user_id}
    heard_of = names_held([(teller, each.id) for each in others])
    others = [c for c in others if c.player_id in seated or (teller, c.id) in heard_of]
    called = known_names([(teller, each.id) for each in others])
    return [Hearer(each, called[teller, each.id]) for each in others]
