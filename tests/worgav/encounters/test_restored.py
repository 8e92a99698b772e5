"""A file's encounter is refused whole if the tracker could not run it."""

from copy import deepcopy

import pytest

from campaign.transfer.exports.exporting import export
from tests.exports import content, packed, restored, upload
from tests.worgav.encounters.skirmish import Skirmish
from tests.worgav.lives import done

NONSENSE = {
    "worgav.encounter": {"method": "dice", "phase": 5, "round": -1},
    "worgav.body": {"mass": 0, "fragility": -1, "base": "jelly", "state": "ill", "real": -5},
    "worgav.hazard": {"layer": "mild", "severity": 2, "tnt": 3, "missile": True, "rounds": 0},
    "worgav.unit": {
        **{"side": "own", "fog": "thick", "stance": "prone", "outcome": "Q", "owed": ["dance"]},
        **{"scores": [5], "cut": 100, "tnt": 3, "factor": -1, "scale": -2, "grams": -2.0},
    },
}


@pytest.mark.full
def test_nonsense_in_an_encounter_is_refused_and_a_sound_one_plays_on(duel):
    table = duel.table
    duel.hazard("Gas")
    (outsider,) = Skirmish(table, []).add("Outsider")
    sheetless = table.add("characters", "Wren")
    sound = content(export(table.campaign))
    wrong = [(label, {name: v}) for label, row in NONSENSE.items() for name, v in row.items()]
    wrong += [(label, {"target": outsider}) for label in ("worgav.unit", "worgav.hazard")]
    for label, values in [*wrong, ("worgav.unit", {"champion": sheetless})]:
        tables = deepcopy(sound)
        tables[label][0] |= values
        assert "is not valid" in upload(table.gm.api, packed(tables)).json()["detail"], values

    done(restored(packed(sound)).gm.api.post(f"{duel.path}advance/"))
