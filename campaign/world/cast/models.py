from django.db import models
from django.db.models import Q

from campaign.core.rows import names
from campaign.core.rows.bounds import choices_of
from campaign.core.rows.keys import derived_id, key_of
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
    """An Individual or an Affiliation. They share a table, so a name is unique across both."""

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
    )
    role = models.CharField(
        "role or rank",
        max_length=NAME_LENGTH,
        blank=True,
        help_text="In their Affiliation, such as captain. Players read it once you reveal the tie.",
    )
    secret_membership = models.BooleanField(
        default=False,
        help_text="Players are not told.",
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
    )
    dead = models.BooleanField(default=False)
    detection_range = models.CharField(
        max_length=NAME_LENGTH,
        blank=True,
        help_text="How near a Disliked or Hated character can come before they attack.",
    )
    social_reactions = models.TextField(
        max_length=TEXT_LENGTH,
        blank=True,
        help_text="How they behave at each tier of Standing, apart from fighting.",
    )
    praise_effect = models.TextField("what their Praise does", max_length=TEXT_LENGTH, blank=True)
    blowback_effect = models.TextField(
        "what their Blowback does", max_length=TEXT_LENGTH, blank=True
    )
    member_acts = models.CharField(
        "favors and Wrongdoings toward a member count",
        max_length=12,
        choices=choices_of(MemberActs),
        default=MemberActs.FULL.value,
        help_text="Gifts, quests and Modules always count in full.",
    )
    member_terms = models.TextField(
        "exceptions",
        max_length=TEXT_LENGTH,
        blank=True,
        help_text="A reminder, shown whenever you preview a Standing change with a member.",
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
        self.role = names.tidy(self.role) if self.affiliation_id else ""

    def kind_of_subject(self) -> str:
        return self.kind

    @property
    def is_affiliation(self) -> bool:
        return self.kind == Kind.AFFILIATION

    @property
    def holder_id(self) -> str:
        """The id of whoever holds the Standing record: their Affiliation, or else themselves."""
        return self.affiliation_id or self.id

    @property
    def membership(self) -> Membership | None:
        """Its row in the `Membership` table, worked out with no query."""
        if not self.affiliation_id:
            return None
        return Membership(
            id=derived_id(self.id, f"member of {key_of(self.affiliation_id)}"),
            campaign_id=self.campaign_id,
            serial=self.serial,
            member_id=self.id,
            affiliation_id=self.affiliation_id,
            role=self.role,
        )

    @property
    def open_affiliation_id(self) -> str | None:
        """The Affiliation that players can know of. A secret member appears to have none."""
        return None if self.secret_membership else self.affiliation_id

    @property
    def hint(self) -> str:
        member = f"{'secretly of' if self.secret_membership else 'of'} {self.affiliation}"
        what = member if self.affiliation else self.get_kind_display()
        return f"{what}, dead" if self.dead else what


class Membership(GameRow):
    """It repeats a member's Affiliation and role, with an id of its own by which to reveal them.

    No action saves one: `ties/memberships.py` keeps the table in step. The id depends on both
    ends, so those who knew of one membership learn nothing of the next.
    """

    exported = False

    member = models.ForeignKey(CastMember, models.DO_NOTHING, related_name="+")
    affiliation = models.ForeignKey(CastMember, models.DO_NOTHING, related_name="+")
    role = models.CharField(max_length=NAME_LENGTH, blank=True)


class Bond(models.TextChoices):
    FRIEND = "friend"
    RIVAL = "rival"


class Tie(GameRow):
    """`other` is on `owner`'s list of Friends or of Rivals. The reverse need not be true."""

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
