from django.db import models
from django.db.models import Q

from campaign.core.rows.bounds import choices_of
from campaign.core.rows.models import NAME_LENGTH, TEXT_LENGTH, GameRow
from campaign.core.subjects.models import SubjectKind, SubjectRow
from campaign.world.places.models import Culture, Location
from rules.standing.membership import MemberActs


class Kind(models.TextChoices):
    INDIVIDUAL = "individual"
    AFFILIATION = "affiliation"


class Leaving(models.TextChoices):
    """What an Individual's record becomes when they leave an Affiliation."""

    OWN = "own", "Their old one, from before they joined"
    COPY = "copy", "A copy of the Affiliation's"
    DEFAULT = "default", "The default, as if newly met"


class CastMember(SubjectRow):
    """An Individual or an Affiliation. They share a table, so one name means one thing."""

    subject_kind = SubjectKind.INDIVIDUAL
    hint_needs = ("affiliation",)

    kind = models.CharField(max_length=12, choices=Kind)
    affiliation = models.ForeignKey(
        "self",
        models.DO_NOTHING,
        null=True,
        blank=True,
        related_name="members",
        limit_choices_to={"kind": Kind.AFFILIATION},
        help_text="A member shares the Affiliation's Standing record.",
    )
    secret_membership = models.BooleanField(
        default=False,
        help_text="Players cannot learn of it: acts toward this member are held for you.",
    )
    location = models.ForeignKey(
        Location,
        models.DO_NOTHING,
        null=True,
        blank=True,
        related_name="cast",
        help_text="Where they are usually found.",
    )
    culture = models.ForeignKey(
        Culture,
        models.DO_NOTHING,
        verbose_name="Culture",
        null=True,
        blank=True,
        related_name="cast",
        help_text="It counts where the location is one of its areas. Members use their "
        "Affiliation's.",
    )
    dead = models.BooleanField(
        default=False, help_text="The dead neither attack nor defend. No record moves."
    )
    detection_range = models.CharField(
        max_length=NAME_LENGTH,
        blank=True,
        help_text="How near a Disliked or Hated character can come before they attack.",
    )
    social_reactions = models.TextField(
        max_length=TEXT_LENGTH,
        blank=True,
        help_text="How they behave at each tier, short of blows.",
    )
    praise_effect = models.TextField("what their Praise does", max_length=TEXT_LENGTH, blank=True)
    blowback_effect = models.TextField(
        "what their Blowback does", max_length=TEXT_LENGTH, blank=True
    )
    member_acts = models.CharField(
        "acts toward a member count",
        max_length=12,
        choices=choices_of(MemberActs),
        default=MemberActs.FULL.value,
        help_text="For acts that you judge. Gifts, quests and Modules count as written.",
    )
    member_terms = models.TextField(
        "exceptions",
        max_length=TEXT_LENGTH,
        blank=True,
        help_text="Shown whenever you preview an act toward a member.",
    )
    merged_into = models.ForeignKey(
        "self", models.DO_NOTHING, null=True, blank=True, related_name="duplicates"
    )

    class Meta(SubjectRow.Meta):
        verbose_name = "Individual or Affiliation"
        verbose_name_plural = "cast"

    def clean(self) -> None:
        super().clean()
        if not self.archived:
            self.merged_into = None

    def kind_of_subject(self) -> str:
        return self.kind

    @property
    def is_affiliation(self) -> bool:
        return self.kind == Kind.AFFILIATION

    @property
    def holder_id(self) -> str:
        """Whose record an act toward this one lands on."""
        return self.affiliation_id or self.id

    @property
    def open_affiliation_id(self) -> str | None:
        """As the world knows it. To players, a secret member is a lone Individual."""
        return None if self.secret_membership else self.affiliation_id

    @property
    def hint(self) -> str:
        member = f"{'secretly of' if self.secret_membership else 'of'} {self.affiliation}"
        what = member if self.affiliation else self.get_kind_display()
        return f"{what}, dead" if self.dead else what


class Bond(models.TextChoices):
    FRIEND = "friend"
    RIVAL = "rival"


class Tie(GameRow):
    """`other` is on `owner`'s list of Friends or of Rivals. A list runs one way."""

    owner = models.ForeignKey(CastMember, models.DO_NOTHING, related_name="ties")
    other = models.ForeignKey(CastMember, models.DO_NOTHING, related_name="tied_from")
    bond = models.CharField(max_length=6, choices=Bond)

    class Meta(GameRow.Meta):
        verbose_name = "tie of Friend or Rival"
        verbose_name_plural = "ties of Friend or Rival"
        constraints = [
            # Deferred, so that one edit can turn a Friend into a Rival.
            models.UniqueConstraint(
                fields=["owner", "other"], name="tie_once", deferrable=models.Deferrable.DEFERRED
            ),
            models.CheckConstraint(condition=~Q(owner=models.F("other")), name="tie_to_another"),
        ]
