from campaign.games.codex.professions.lists import PRACTICES, PROFESSIONS, SKILLS
from campaign.games.codex.professions.models import Work
from campaign.games.codex.professions.services import advance, introduce, pursue
from campaign.world.sample.story import Story
from rules.codex.professions import Role

# Each has its category, and its function and authority.
NPC_PROFESSIONS = {
    "Tax Collector": ("administration", "May weigh any load, and take the Crown's share of it."),
    "Vendor": ("commerce", "Buys what the party finds, and asks where they found it."),
    "Chemist": ("technology", "Can say what a powder is."),
}
OCCUPATIONS = (
    ("Assessor Brandt", "Tax Collector", Work.PRACTISES),
    ("Quill", "Vendor", Work.PRACTISES),
    ("Grandmother Pike", "Apothecary", Work.BOTH),
    ("Abbess Yun", "Apothecary", Work.PRACTISES),
    ("Oda Marsh", "Cartographer", Work.TEACHES),
)


def prepare(story: Story) -> None:
    for name, (category, authority) in NPC_PROFESSIONS.items():
        story.add(PROFESSIONS, name, npc_category=category, authority=authority)
    apothecary = story.add(
        PROFESSIONS,
        "Apothecary",
        character_category="crafting",
        talent_tree="Herb Lore",
        npc_category="restoration",
        dispositions=story.keys("Chemist", "Vendor"),
    )
    story.add(
        PROFESSIONS,
        "Cartographer",
        character_category="exploration",
        talent_tree="Wayfinding",
        dispositions=story.keys("Tax Collector"),
    )
    story.add(SKILLS, "Fever draught", profession=apothecary, expertise=2, talent=1)
    story.add(SKILLS, "Eelbite antidote", profession=apothecary, expertise=4, talent=3)
    for who, profession, work in OCCUPATIONS:
        story.add(PRACTICES, individual=story[who], profession=story[profession], work=work)


def play(story: Story) -> None:
    pursue(story.gm, character=story["Mara"], profession=story["Cartographer"])
    hers = pursue(story.gm, character=story["Ilse"], profession=story["Apothecary"]).result["id"]
    introduce(story.gm, pursuit=hers, individual=story["Grandmother Pike"], role=Role.TRAINER)
    advance(story.gm, pursuit=hers, expertise=3, talent=1)
