"""Short ways to write, reveal and read back, for the wiki's tests."""

from campaign.core.journal.services import undo
from campaign.world.knowledge.models import Fact, KnownSubject
from campaign.world.knowledge.services import reveal


def show(table, thing, *characters, **options):
    return reveal(table.gm.actor, subject=thing, characters=characters or [table.mara], **options)


def take_back(table, entry):
    return undo(table.gm.actor, entry=entry.key)


def names(table, character):
    known = KnownSubject.objects.filter(character=table.campaign.id_of(character))
    return sorted(known.values_list("name", flat=True))


def texts(table, character):
    facts = Fact.objects.filter(character=table.campaign.id_of(character)).order_by("serial")
    return list(facts.values_list("text", flat=True))


def digest(player):
    return player.knows()["characters"][0]["known"]
