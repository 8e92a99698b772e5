"""What stands in for a picture. It depends on a name alone, so it gives nothing else away."""

import re
import zlib
from functools import lru_cache

from campaign.core.rows import names

# tablekeep.css has a `hue-N` class for each.
HUES = 10
_SMALL_WORDS = {"a", "an", "and", "of", "the"}


@lru_cache(maxsize=4_096)
def monogram(name: str) -> tuple[str, int]:
    """One or two letters, and a hue."""
    words = re.findall(r"\w\S*", name) or [name or "?"]
    words = [word for word in words if word.lower() not in _SMALL_WORDS] or words
    initials = [word[0].upper()[0] for word in words]
    letters = initials[0] + (initials[-1] if len(initials) > 1 else "")
    return letters, zlib.crc32(names.fold(name).encode()) % HUES
