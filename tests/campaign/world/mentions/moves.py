from campaign.core.subjects.models import DESCRIPTION, Subject
from campaign.world.mentions.services import link_mention
from tests.promises.moves import move


def with_a_mention(world):
    world.add("pages", "Old well")
    world.add("pages", "Gossip", description="Old well, old well, the OLD WELL. " * 4)


@move(link_mention, given=with_a_mention)
def a_mention(pick):
    text = DESCRIPTION.id_for(pick.key(Subject, name="Gossip"))
    return {"subject": pick.key(Subject, name="Old well"), "text": text}
