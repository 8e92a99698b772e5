from django.db import models

from campaign.core.refusals import Invalid
from campaign.core.rows import names
from campaign.core.rows.keys import KEY_LENGTH
from campaign.core.rows.models import NAME_LENGTH, TEXT_LENGTH, GameRow
from campaign.world.cast.models import CastMember
from campaign.world.places.models import Location
from campaign.world.story.models import GameSession

MOST_COMING, MOST_SCENES = 100, 60
# In one scene, or among a plan's clues.
MOST_READY = 100


class Plan(GameRow):
    """What the GM has prepared for one game session."""

    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    # The one thing of a plan that players are shown.
    starts_at = models.DateTimeField(null=True, blank=True)
    gm_notes = models.TextField("GM notes", max_length=TEXT_LENGTH, blank=True)
    # The game session that took it up, and whether that has closed.
    game_session = models.OneToOneField(
        GameSession, models.DO_NOTHING, null=True, blank=True, related_name="plan"
    )
    over = models.BooleanField(default=False)
    # Made only to hold what was carried over. Until the GM works on it, a new plan replaces it.
    stand_in = models.BooleanField(default=False)

    class Meta(GameRow.Meta):
        indexes = [
            *GameRow.Meta.indexes,
            models.Index(fields=["campaign"], condition=models.Q(over=False), name="plan_not_over"),
        ]

    def __str__(self) -> str:
        return self.title or "Session plan"

    def clean(self) -> None:
        self.title = names.tidy(self.title)

    @property
    def phrase(self) -> str:
        return f"the plan “{self.title}”" if self.title else "the session plan"

    @property
    def in_play(self) -> bool:
        return self.game_session_id is not None and not self.over


class PlannedScene(GameRow):
    plan = models.ForeignKey(Plan, models.DO_NOTHING, related_name="scenes")
    # Only their order counts, so there may be gaps.
    position = models.IntegerField()
    title = models.CharField(max_length=NAME_LENGTH, blank=True)
    location = models.ForeignKey(
        Location, models.DO_NOTHING, null=True, blank=True, related_name="+"
    )
    read_aloud = models.TextField(max_length=TEXT_LENGTH, blank=True)
    gm_notes = models.TextField("GM notes", max_length=TEXT_LENGTH, blank=True)
    # 0 until it is played. Then it is higher than that of each scene played before it.
    played = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.title or str(self.location)

    def clean(self) -> None:
        self.title = names.tidy(self.title)
        if not (self.title or self.location_id):
            raise Invalid("Give the scene a title or a place.", "title")


class PlannedRole(GameRow):
    """One of the cast is in a planned scene."""

    scene = models.ForeignKey(PlannedScene, models.DO_NOTHING, related_name="roles", db_index=False)
    member = models.ForeignKey(CastMember, models.DO_NOTHING, related_name="+")

    class Meta(GameRow.Meta):
        verbose_name = "part in a planned scene"
        verbose_name_plural = "parts in planned scenes"
        constraints = [
            models.UniqueConstraint(fields=["scene", "member"], name="planned_role_once")
        ]


class ReadyThing(GameRow):
    """A secret, handout or other thing that is ready for a scene or, with none, for any."""

    plan = models.ForeignKey(Plan, models.DO_NOTHING, related_name="ready")
    scene = models.ForeignKey(
        PlannedScene, models.DO_NOTHING, null=True, blank=True, related_name="ready"
    )
    # The name of a `ReadyKind`, and the key of one of its rows. The action reads that row, so
    # undoing its creation takes this with it.
    kind = models.CharField(max_length=20)
    thing = models.CharField(max_length=KEY_LENGTH, db_collation="C")
    # The GM counts it as used, whatever its kind says.
    ticked = models.BooleanField(default=False)

    class Meta(GameRow.Meta):
        indexes = [*GameRow.Meta.indexes, models.Index(fields=["campaign", "thing"])]
