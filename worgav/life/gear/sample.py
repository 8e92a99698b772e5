from campaign.world.sample.story import Story
from rules.worgav.gear import Variant
from worgav.life.gear.services import buy_gear, fit_augmentation
from worgav.tables.services import fill_table

AUGMENTS = {
    "2": {"name": "Low-light eyes", "aesthetic": 400, "military": 900},
    "8": {"name": "Pilot's jack", "aesthetic": 1_200, "military": 2_500},
    "12": {"name": "False-face weave", "aesthetic": 5_000},
}


def prepare(story: Story) -> None:
    fill_table(story.gm, table="augmentations", cells=AUGMENTS)
    vesna, okoro, lio = story.keys("Vesna", "Okoro", "Lio")
    buy_gear(story.gm, character=vesna, name="Long rifle", price=1_400)
    buy_gear(story.gm, character=vesna, name="Dust filter", price=25, quantity=4)
    fit_augmentation(story.gm, character=vesna, number=2, variant=Variant.MILITARY)
    fit_augmentation(story.gm, character=okoro, number=8)
    buy_gear(story.gm, character=lio, name="Lead-lined hood", price=180)
