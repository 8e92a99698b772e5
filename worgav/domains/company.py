"""The more real players a domain has in play, the better its Champions roll."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence

from campaign.core.hooks import Registry
from campaign.core.journal.unit_of_work import UnitOfWork
from worgav.champions.models import Champion
from worgav.domains.house_rules import COMPANY_RULES
from worgav.domains.models import Member

# Given the ids of some Champions' characters, those whose players are away.
AWAY = Registry[Callable[[UnitOfWork, Collection[str]], Collection[str]]]()


def company_hype(work: UnitOfWork, champions: Sequence[Champion]) -> dict[str, int]:
    """The extra HYPE of each Champion who is in a domain, by the character's id."""
    theirs = Member.objects.filter(champion__in=[each.character_id for each in champions])
    together = Member.objects.filter(
        domain__in=theirs.values("domain"), domain__archived=False, champion__archived=False
    )
    members = list(together.values_list("champion", "domain", "champion__player"))
    if not members:
        return {}
    away = {each for find in AWAY for each in find(work, [member[0] for member in members])}
    players = defaultdict(set)
    for character, domain, player in members:
        if player and character not in away:
            players[domain].add(player)
    rules = COMPANY_RULES.read(work)
    return {character: rules.hype(len(players[domain])) for character, domain, _ in members}
