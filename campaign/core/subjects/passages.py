"""Passages that other tools mark as secret: `%%comments%%`, and callouts such as `> [!secret]`.

Where it is unclear how far one reaches, it takes the longer reading.
"""

import re

# One that is never closed runs to the end. One on lines of its own takes its last line break too.
_COMMENT = re.compile(r"(^[ \t]*)?%%(.*?)(?:%%|\Z)(?(1)(?:[ \t]*\n)?)", re.DOTALL | re.MULTILINE)
# The marks of quotations and lists at the start of a line.
_MARKS = re.compile(r"(?:[ \t]*+(?:>|[-*+](?=\s)|[0-9]{1,9}[.)](?=\s)))*+[ \t]*")
_HEADER = re.compile(r"\\?\[!\s*(?:secrets?|dm|gm)\b[^\]]*\][+-]?", re.IGNORECASE)
_HEADING = re.compile(r" {0,3}#{1,6}\s")
_HINT = re.compile(r"%%|\[!\s*(?:secret|dm|gm)", re.IGNORECASE)


def without_comments(text: str) -> tuple[str, list[str]]:
    """What is left of the text, and each comment that says something."""
    if "%%" not in text:
        return text, []
    text = _with_plain_line_ends(text)
    comments = [found[2].strip() for found in _COMMENT.finditer(text)]
    return _COMMENT.sub("", text).strip(), [each for each in comments if each]


def split(text: str) -> tuple[str, list[str], list[str]]:
    """What players may read of a description, its secret callouts, and its comments."""
    if not _HINT.search(text):
        return text, [], []
    text, comments = without_comments(text)
    kept: list[str] = []
    callouts: list[list[str]] = []
    depth = 0  # of the callout that is open, if one is
    for line in _with_plain_line_ends(text).split("\n"):
        marks = _MARKS.match(line)
        assert marks
        level, words = marks[0].count(">"), line[marks.end() :]
        header = _HEADER.match(words) if level else None
        if header and not 0 < depth < level:
            depth = level
            callouts.append([words[header.end() :]])
        elif depth and (level >= depth or (words.strip() and not _HEADING.match(line))):
            # Markdown lets a quotation run on to the next blank line without its mark.
            callouts[-1].append(line.split(">", min(depth, level))[-1].removeprefix(" "))
        else:
            if line.strip() or not (depth and kept and not kept[-1].strip()):
                kept.append(line)
            depth = 0
    if not callouts:
        return text, [], comments
    secrets = ("\n".join(lines).strip() for lines in callouts)
    return "\n".join(kept).strip(), [each for each in secrets if each], comments


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
