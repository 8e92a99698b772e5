"""Moves descriptions and GM notes to rows of their own. Restoring a format 1 export uses it too."""

TEXTS = "(VALUES ('description'), ('gm_notes')) part(kind)"


def _id_of_part(row: str) -> str:
    """`Part.id_for`, in SQL."""
    digest = f"encode(decode(md5(right({row}, 12) || ' ' || part.kind), 'hex'), 'base64')"
    return f"left({row}, 12) || left(translate(lower({digest}), '+/', '01'), 12)"


def move_rows(table: str, kind: str) -> list[str]:
    """`kind` is an expression for the kind of subject."""
    copied = "id, campaign_id, serial, name, folded, searchable, archived"
    text = "to_jsonb(owner) ->> part.kind"
    return [
        f"INSERT INTO campaign_subject ({copied}, version, kind)"
        f" SELECT {copied}, 0, {kind} FROM {table}",
        f"""
        INSERT INTO campaign_text (id, campaign_id, serial, version, archived, subject_id, kind, text)
        SELECT {_id_of_part("id")}, campaign_id, serial, 1, false, id, part.kind, {text}
        FROM {table} owner, {TEXTS} WHERE {text} <> ''
        """,
    ]


def move_snapshots(label: str, only: str = "true") -> list[str]:
    """So that old entries undo the text as well, and are in its history."""

    def snapshot(side: str) -> str:
        return f"""
            CASE WHEN {side} ->> part.kind <> '' THEN jsonb_build_object(
                'serial', {side} -> 'serial', 'archived', false, 'subject', right("row", 12),
                'kind', part.kind, 'text', {side} -> part.kind
            ) END
        """

    these = f"model = '{label}' AND {only}"
    return [
        f"""
        INSERT INTO campaign_touch (entry_id, serial, "row", use, model, before, after)
        SELECT entry_id, serial, {_id_of_part('"row"')}, use, 'campaign.text',
            {snapshot("before")}, {snapshot("after")}
        FROM campaign_touch, {TEXTS}
        WHERE {these}
            AND coalesce(before ->> part.kind, '') <> coalesce(after ->> part.kind, '')
        """,
        f"""
        UPDATE campaign_touch
        SET before = before - 'description' - 'gm_notes', after = after - 'description' - 'gm_notes'
        WHERE {these}
        """,
    ]
