from campaign.games.base_system.poisons.models import Poison, Poisoning
from campaign.games.base_system.poisons.services import cure, poison_someone, reveal, take_effect
from campaign.games.base_system.vitals.models import Vitals
from tests.promises.moves import move


def an_individual_is_poisoned(world):
    victim = Vitals.objects.get(campaign=world.campaign, character=None).owner.key
    poison = Poison.objects.get(campaign=world.campaign, name="Stillwater").key
    for _ in range(2):
        poison_someone(world.gm.actor, who=victim, poison=poison)


@move(poison_someone)
def any_dose(pick):
    return {
        "who": pick.row(Vitals).owner.key,
        "poison": pick.key(Poison),
        "known": pick.flag(),
        "resisted": pick.flag(),
        "wound": pick.number(0, 2),
    }


@move(poison_someone, secret=True)
def a_slow_dose(pick):
    victim = pick.row(Vitals, individual=None).owner.key
    return {"who": victim, "poison": pick.key(Poison, onset="days"), "resisted": pick.flag()}


@move(take_effect)
def next_effect(pick):
    return {"poisoning": pick.key(Poisoning, due__isnull=False), "resisted": pick.one(None, True)}


@move(take_effect, secret=True, given=an_individual_is_poisoned)
def in_an_individual(pick):
    return {"poisoning": pick.key(Poisoning, due__isnull=False, vitals__character=None)}


@move(cure, secret=True)
def unnoticed_cure(pick):
    return {"poisoning": pick.key(Poisoning, due__isnull=False, known=False)}


@move(reveal)
def tell(pick):
    return {"poisoning": pick.key(Poisoning, due__isnull=False, known=False)}
