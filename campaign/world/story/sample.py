from campaign.world.sample.story import Story
from campaign.world.story.services import close_game_session, open_game_session, title_act, write_up


def prepare(story: Story) -> None:
    title_act(story.gm, number=1, title="High Water")


def play(story: Story) -> None:
    write_up(
        story.gm,
        game_session=open_game_session(story.gm).result["id"],
        title="The night ferry",
        gm_notes="Oda nearly told Mara about the *Heron*. Let her try again when they are alone.",
        recap=(
            "The flood came three days before the Temple's tables said that it would. You hauled "
            "the night ferry off the bar, and by morning the whole delta knew your names."
        ),
        shared=True,
    )


def tonight(story: Story) -> None:
    close_game_session(story.gm)
    write_up(
        story.gm,
        game_session=open_game_session(story.gm).result["id"],
        gm_notes="The sack has an Office seal on the *inside*. Brandt wants it back.",
    )
