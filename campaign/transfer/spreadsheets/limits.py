"""How much one import may hold."""

from campaign.core.refusals import Invalid

MEGABYTE = 1_000_000
MOST_BYTES = 10 * MEGABYTE
MOST_UNPACKED = 100 * MEGABYTE
MOST_ROWS = 50_000
MOST_COLUMNS = 200
# Every cell up to the last that is used, blank or not.
MOST_CELLS = 2_000_000
# Entries, ties, gifts and records together: one cell can name thousands.
MOST_WRITES = 200_000


def check_writes(count: int) -> None:
    if count > MOST_WRITES:
        what = "entries, ties, gifts, quests and records"
        raise Invalid(f"One import holds at most {MOST_WRITES:,} {what}. Split this one.", "file")
