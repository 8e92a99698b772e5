"""A small web of Friends and Rivals, and short ways to ask about its states."""

from campaign.world.cast.models import CastMember


class Delta:
    """The Ferrymen's Friend is the Temple, and their Rival the Barges. Their Oda has Pike for a
    Friend and Quill for a Rival. Pike's are the Temple and Quill."""

    def __init__(self, table):
        self.table = table
        table.temple = table.add("affiliations", "Temple of Reeds", praise_effect="A dry bed.")
        table.quill = table.add("individuals", "Quill")
        table.edit("affiliations", table.ferrymen, friends=[table.temple], rivals=[table.barges])
        table.edit("individuals", table.oda, friends=[table.pike], rivals=[table.quill])
        table.edit("individuals", table.pike, friends=[table.temple], rivals=[table.quill])

    def states(self, character=None):
        """Each as "holder kind source cause", with a name's first word."""
        names = {row.key: row.name.split()[0] for row in CastMember.objects.all()}
        rows = self.table.gm.api.rows("states/", character=character or self.table.mara)
        return sorted(
            f"{names[row['holder']]} {row['kind']} {names[row['source']]} {row['cause']}"
            for row in rows
        )

    def set_tier(self, target, tier):
        """Neither help nor harm."""
        body = {"character": self.table.mara, "target": target, "tier": tier, "reason": "A test"}
        answer = self.table.gm.api.post("standing/overrides/", **body, confirm_hated=True)
        assert answer.status_code == 201, answer.json()
        return answer.json()

    def make_native(self, affiliation):
        """Mara starts Liked with it. Returns the Culture."""
        landing = self.table.add("locations", "Landing")
        folk = self.table.add("cultures", "Delta Folk", areas=[landing])
        self.table.edit("characters", self.table.mara, culture=folk)
        self.table.edit("affiliations", affiliation, culture=folk, location=landing)
        return folk

    def tell(self, holder, told, kind="praise", characters=None):
        who = characters or [self.table.mara]
        body = {"characters": who, "holder": holder, "kind": kind, "told": told}
        return self.table.gm.api.post("states/tellings/", **body)


def sentences(outcomes):
    return [step["text"] for outcome in outcomes for step in outcome["steps"]]
