from campaign.core.subjects.models import Subject
from campaign.world.pages.services import use_template
from campaign.world.pages.supplied import SUPPLIED
from tests.promises.moves import move


@move(use_template, secret=True)
def a_supplied_one(pick):
    return {"subject": pick.key(Subject), "template": pick.one(*SUPPLIED)}
