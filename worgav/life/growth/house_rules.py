from campaign.core.house_rules.rule_sets import Number
from rules.worgav.actions import Outcome
from rules.worgav.schools import SchoolRules
from worgav.champions.house_rules import worgav_rules

SCHOOL_RULES = worgav_rules(
    slug="worgav-schools",
    title="Worgav schools and training",
    why=(
        "The handbook has lost its skill matrix and the outcomes of a term, and never says "
        "when school begins."
    ),
    rules=SchoolRules,
    numbers={
        "first_age": Number(
            label="School begins at age",
            lowest=0,
            highest=12,
            why="From 4, Young School ends at 12, when the book opens the formal tracks.",
        ),
        "adult_age": Number(
            label="College and Training Schools open at age",
            lowest=12,
            highest=36,
            why="When High School ends. The book opens only the Psychic school fully at 12.",
        ),
        "factor": Number(
            label="Factor of a school's check, if the book gives none",
            lowest=1,
            highest=100,
            why="The book gives three, and two of them are 4. Admission uses this factor too.",
        ),
        "highest_tier": Number(
            label="Highest tier of a skill that a player picks",
            lowest=1,
            highest=6,
            why=(
                "The book puts technical schools at Tier 3. This does not limit a skill that both "
                "the Schools and Skills tables list."
            ),
        ),
        "free_level": Number(
            label="Level of a skill from Basic Training or Orientation",
            lowest=0,
            highest=10,
            why="The book gives no level. A skill from any other school starts at 1.",
        ),
        **{
            f"skills_{outcome.name.lower()}": Number(
                label=f"Skills from a term: {outcome.label} ({outcome.symbol})",
                lowest=0,
                highest=10,
                why="The outcome sets how many, but the table is lost."
                * (outcome is Outcome.MIGHTY),
            )
            for outcome in Outcome
        },
        "reapply_days": Number(
            label="Days to wait after a refusal, or after leaving a school",
            lowest=1,
            highest=3_600,
            why="Admission is competitive. With no wait, the roll could simply be repeated.",
        ),
        "courses": Number(
            label="Courses that a Champion can take at once",
            lowest=1,
            highest=20,
            why="The book does not say. With many, a Champion could train every skill in one year.",
        ),
    },
)
