from itertools import pairwise

from campaign.core.campaigns.models import Game
from campaign.core.house_rules.rule_sets import Number, RuleSet, register
from rules.standing.tiers import TIERS, Caps
from standing.records.models import MOST_POINTS

CAPS = register(
    RuleSet(
        slug="caps",
        title="Standing caps",
        why=(
            "The score needed to move up from each tier. Changing a cap changes no record: a "
            "score that is already above it moves up at its next award."
        ),
        from_book=True,
        game=Game.CODEX,
        rules=Caps,
        numbers={
            tier.value: Number(
                label=f"{tier.label} to {above.label}", lowest=1, highest=MOST_POINTS
            )
            for tier, above in pairwise(TIERS[1:])
        },
    )
)
