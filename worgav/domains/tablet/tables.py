"""The lost tables of the Codex tablet."""

from rules.worgav.actions import Outcome
from rules.worgav.tablet import ACTION_NODES, GROUPS, SPAWN_POINTS
from worgav.tables.lost import LostTable, Words

GROUP_NAMES = LostTable(
    slug="codex-groups",
    title="The seven Codex groups",
    why="Each is one bough of the tablet, with its mirror. An unnamed one goes by its number.",
    heading="Group",
    rows={str(group): str(group) for group in range(1, GROUPS + 1)},
    columns={"name": Words("Name")},
    public=True,
)

NODE_NAMES = LostTable(
    slug="codex-nodes",
    title="The 42 action nodes",
    why="What each node of the tablet does. An unnamed one goes by its number.",
    heading="Node",
    rows={str(node): str(node) for node in ACTION_NODES},
    columns={"name": Words("Name")},
    book={str(node): {"name": name} for node, name in {1: "Recon", **SPAWN_POINTS}.items()},
    public=True,
)

RESONANCE = LostTable(
    slug="resonance",
    title="Node resonance",
    why="What a roll does to the node that it used. You are shown it as you record resonance.",
    heading="Outcome",
    rows={outcome.name.lower(): outcome.label for outcome in Outcome},
    columns={"effect": Words("What happens to the node")},
)
