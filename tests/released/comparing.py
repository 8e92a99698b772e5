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
