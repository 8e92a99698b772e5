def differences(old, new, *, more_allowed, at=""):
    """Where `new` does not say what `old` said. A new field is fine if it is allowed, or empty."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old.keys() | new.keys():
            if name in old:
                now = new.get(name, "<gone>")
                yield from differences(old[name], now, more_allowed=more_allowed, at=f"{at}.{name}")
            elif new[name] and not more_allowed:
                yield f"{at}.{name} is new: {new[name]!r}"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for n, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, more_allowed=more_allowed, at=f"{at}.{n}")
    elif old != new:
        yield f"{at} was {old!r}, and is {new!r}"


SUBJECTS = ("castmember", "character", "culture", "location", "quest")
TEXTS = ("description", "gm_notes")


def with_texts_put_back(rows, texts):
    """A subject's texts now have rows of their own. `texts` has (subject, kind, text) for each."""
    held = {(subject, kind): text for subject, kind, text in texts}
    return [row | {kind: held.get((row["id"], kind), "") for kind in TEXTS} for row in rows]


def with_snapshots_put_back(touches):
    """Each subject's snapshots, with its texts as the texts' own snapshots then had them.

    The texts' snapshots are left out.
    """
    held, edits = {}, {}
    for touch in touches:
        if touch["model"] == "campaign.text":
            text = touch["after"] or touch["before"]
            at = touch.get("entry_id") or touch["entry"], text["subject"], text["kind"]
            edits[at] = (touch["after"] or {}).get("text", "")

    def put_back(touch):
        entry, key = touch.get("entry_id") or touch["entry"], touch["row"][-12:]
        before = held.get(touch["row"], dict.fromkeys(TEXTS, ""))
        after = held[touch["row"]] = {k: edits.get((entry, key, k), before[k]) for k in TEXTS}
        texts = {"before": before, "after": after}
        return touch | {side: touch[side] and touch[side] | texts[side] for side in texts}

    in_order = sorted(enumerate(touches), key=lambda pair: pair[1]["serial"])
    whole = {n: put_back(t) for n, t in in_order if t["model"].partition(".")[2] in SUBJECTS}
    return [whole.get(n, t) for n, t in enumerate(touches) if t["model"] != "campaign.text"]
