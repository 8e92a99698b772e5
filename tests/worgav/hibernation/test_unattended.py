"""The real launcher, beat and worker, with no browser and nobody to send a task."""

import pytest

from tests.installation import Installation, eventually


@pytest.mark.full
def test_the_sample_keeps_ticking_and_answers_a_raid():
    with Installation() as installation:
        installation.start()
        assert installation.run("token", "ada", "--create").returncode == 0
        assert installation.run("sample", "ada", "--worgav").returncode == 0

        for _ in range(2):
            a_minute_on = "UPDATE worgav_vigil SET since = since - interval '1 minute'"
            before = dict(installation.query(f"{a_minute_on} RETURNING domain_id, ticks"))
            assert len(before) == 3

            def all_ticked(before=before):
                now = installation.query("SELECT domain_id, ticks FROM worgav_vigil")
                return all(ticks > before[domain] for domain, ticks in now)

            eventually(all_ticked)

        due = "UPDATE worgav_raid SET at = now() WHERE NOT answered RETURNING domain_id"
        [(raided,)] = installation.query(due)
        attacks = "SELECT domain_id FROM worgav_account WHERE attacked"
        eventually(lambda: (raided,) in installation.query(attacks))
