from campaign.core.campaigns.models import Game
from campaign.core.characters.models import Character
from campaign.core.lists.listing import Links, Listing, Question, register
from campaign.world.cast.models import Bond, CastMember, Kind, Leaving, Tie
from campaign.world.cast.services import check_membership, check_ties, leave_affiliation

CHARACTERS = register(
    Listing(
        slug="characters",
        model=Character,
        fixed={"npc": False},
        singular="character",
        plural="Characters",
        blurb="Add the players' characters. Each knows only what you reveal to them.",
        fields=("name", "player", "race", "culture", "description", "gm_notes"),
        game_help={
            Game.CODEX: {
                "race": "Race does not affect Standing.",
                "culture": "It can affect their starting Standing.",
            }
        },
        columns=("player", "description"),
        previews=True,
        two_columns=True,
    )
)

_TIES = {
    "friends": Links(
        label="Friends", model=Tie, owner="owner", other="other", fixed={"bond": Bond.FRIEND}
    ),
    "rivals": Links(
        label="Rivals", model=Tie, owner="owner", other="other", fixed={"bond": Bond.RIVAL}
    ),
}
_HOME = {"Location and Culture": ("location", "culture")}
_REACTIONS = {
    "How they react": ("detection_range", "social_reactions", "praise_effect", "blowback_effect")
}
_MEMBER_ACTS = {"Favors and Wrongdoings toward members": ("member_acts", "member_terms")}
_CODEX_HELP = {
    "affiliation": "A member shares the Affiliation's Standing record.",
    "secret_membership": "Standing changes with this member wait for you to apply them.",
    "culture": "This affects starting Standing only if their location is one of the Culture's "
    "areas. Members use their Affiliation's Culture.",
    "dead": "They no longer attack or defend. Standing does not change.",
}

AFFILIATIONS = register(
    Listing(
        slug="affiliations",
        model=CastMember,
        fixed={"kind": Kind.AFFILIATION},
        singular="Affiliation",
        plural="Affiliations",
        blurb="Guilds, temples, gangs and houses: the groups that Individuals belong to.",
        fields=("name", "description", "gm_notes", "friends", "rivals"),
        folds={**_HOME, **_REACTIONS, **_MEMBER_ACTS},
        fold_games=dict.fromkeys([*_REACTIONS, *_MEMBER_ACTS], Game.CODEX),
        game_help={Game.CODEX: _CODEX_HELP},
        links=_TIES,
        columns=("description",),
        previews=True,
        two_columns=True,
        checks=(check_ties,),
    )
)

INDIVIDUALS = register(
    Listing(
        slug="individuals",
        model=CastMember,
        fixed={"kind": Kind.INDIVIDUAL},
        singular="Individual",
        plural="Individuals",
        blurb="The people of your world, on their own or as members of an Affiliation.",
        fields=("name", "affiliation", "role", "description", "gm_notes", "friends", "rivals"),
        folds={
            **_HOME,
            **_REACTIONS,
            "Secret membership, and death": ("secret_membership", "dead"),
        },
        fold_games=dict.fromkeys(_REACTIONS, Game.CODEX),
        game_help={Game.CODEX: _CODEX_HELP},
        links=_TIES,
        columns=("affiliation", "description"),
        previews=True,
        two_columns=True,
        secret=("gm_notes", "secret_membership"),
        secret_if={"affiliation": "secret_membership"},
        questions={
            "leaving": Question(
                label="If they leave, their Standing record becomes",
                answers=Leaving,
                beside="affiliation",
                game=Game.CODEX,
            )
        },
        checks=(check_ties, check_membership),
        after_save=(leave_affiliation,),
    )
)
