"""The Codex tablet: an origin, and 14 chakras of three action nodes, half of them a mirror."""

from collections.abc import Sequence

from rules.steps import Illegal, Ruling, Step, counted, signed
from rules.worgav.faith import MOST_NODES, node_modifier

GROUPS, CHAKRA = 7, 3
HALF = GROUPS * CHAKRA
ACTION_NODES = range(1, 2 * HALF + 1)
SPAWN_POINTS = {
    7: "Commander",
    8: "Guard",
    9: "Guard",
    10: "Quartermaster",
    11: "Guard",
    12: "Guard",
    13: "Navigator",
}


def is_mirror(node: int) -> bool:
    return node > HALF


def group_of(node: int) -> int:
    """From 1 to 7. The book's list of groups is lost, so each chakra is taken as one, in order."""
    return (node - 1) % HALF // CHAKRA + 1


def check_node(node: int, field: str) -> None:
    if node not in ACTION_NODES:
        raise Illegal(f"The action nodes are 1 to {ACTION_NODES[-1]}.", field)


def jack_in(spawn: int, foci: Sequence[int]) -> Ruling[tuple[int, ...]]:
    """The nodes that a Champion then controls, spawn point first. Their number is the node load."""
    if spawn not in SPAWN_POINTS:
        raise Illegal("The spawn points are nodes 7 to 13.", "spawn")
    for node in foci:
        check_node(node, "foci")
    held = (spawn, *sorted(set(foci) - {spawn}))
    if len(held) > MOST_NODES:
        rule = f"A Champion can focus on {MOST_NODES} nodes at most, counting the spawn point."
        raise Illegal(f"{rule} This would be {len(held)}.", "foci")
    load = f"{counted(len(held), 'node')}: {signed(node_modifier(len(held)))} BM on every roll."
    return Ruling(held, (Step(load),))
