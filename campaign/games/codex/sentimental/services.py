from typing import Annotated, TypedDict

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import action
from campaign.core.journal.arguments import Ask, Key
from campaign.core.journal.for_players import notice
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.rows.prepared import first
from campaign.games.codex.sentimental.models import SentimentalItem, SentimentalLine
from campaign.games.codex.sentimental.queries import damage_type
from campaign.games.codex.sheets.queries import sheets_of
from rules.codex import sentimental as rule
from rules.codex.sentimental import Item, LineKind
from rules.steps import signed


class Accrued(TypedDict):
    value: int


@action("sentimental.accrue", "Sentimental Value accrued", Game.CODEX)
def accrue(
    work: UnitOfWork,
    *,
    item: Key,
    line: Annotated[LineKind, Ask(chips=True)],
    amount: Annotated[
        int, Ask(help="The book's rates are lost, so you decide.", initial=1, needed=True)
    ] = 1,
) -> Accrued:
    """Add to one line of a Sentimental Weapon, or to the `growth` of Armor or an Accessory."""
    kept = work.find(SentimentalItem, item)
    row = kept.lines.filter(line=line).first() or work.new(SentimentalLine, item=kept, line=line)
    ruling = rule.accrue(Item(kept.kind), line, row.value, amount)
    row.value = ruling.result
    kind = damage_type(first(sheets_of([kept.character_id])), line)
    text = f"{kept}: {line.label.lower()} {signed(amount)}, now {row.value:,} {kind}".strip()
    work.save(row, notice(work, kept.character_id, text))
    work.say(f"{kept.character}’s {text}")
    work.explain(text, ruling.steps)
    return {"value": row.value}
