from campaign.core.journal.actions import action
from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.refusals import Invalid
from campaign.transfer.spreadsheets.progress import Meter, Stage
from campaign.world.cast.services import join_affiliation
from rules.steps import Step, counted
from standing.spreadsheets.imports.plan import Plan
from standing.spreadsheets.imports.report import Findings, Report, where
from standing.spreadsheets.imports.source import Source, read
from standing.spreadsheets.imports.tables import tables_in

BATCH = 1_000
# The most lines of each list that the journal keeps. A dry run gives them all.
KEPT = 200


@action("import.spreadsheet", "Spreadsheet imported")
def import_spreadsheet(work: UnitOfWork, *, source: Source, confirm_hated: bool = False) -> Report:
    """Import a spreadsheet, all or nothing. A preview lists every problem instead of stopping."""
    meter, findings = Meter(work.campaign), Findings()
    contents = read(source)
    plan = Plan(work, findings)
    tables = tables_in(contents, source, findings, plan.party, codex=plan.codex)

    meter.begin(Stage.CHECKING, sum(len(table.rows) for table in tables))
    for row, subject in plan.subjects(tables, source.lone_cells):
        plan.read(row, subject)
        meter.advance()
    saving, lost = plan.finished()

    meter.begin(Stage.WRITING, len(saving) + len(plan.ratings.wanted))
    join_affiliation(work, plan.world.joiners())
    work.delete(*lost)
    for start in range(0, len(saving), BATCH):
        batch = saving[start : start + BATCH]
        # A row whose lists alone have changed gets a new version too.
        work.save(*batch, revised=True)
        meter.advance(len(batch))
    plan.ratings.apply(confirm_hated=confirm_hated or bool(findings.refused), advance=meter.advance)

    meter.begin(Stage.FINISHING)
    sheets = [table.as_read() for table in tables]
    report = findings.report(
        sheets, contents.encoding, contents.separator, None if work.preview else KEPT
    )
    if findings.refused and not work.preview:
        first, count = report["refused"][0], counted(len(findings.refused), "problem")
        message = f"Nothing was imported, because of {count}. At {where(first)}: {first['message']}"
        raise Invalid(message, "file", **report)
    secret = any(getattr(row, "secret_membership", False) for row in saving)
    work.say(f"Imported {source.name}: {findings.summary}", secret=secret)
    _explain(work, report)
    return report


def _explain(work: UnitOfWork, report: Report) -> None:
    created = [f"{line['name']} ({line['kind']})" for line in report["created"][:KEPT]]
    changed = [f"{c['name']}, {c['column']}: {c['message']}" for c in report["changed"][:KEPT]]
    counts = report["counts"]
    for headline, lines, count in (
        ("Created", created, counts["created"]),
        ("Changed", changed, counts["changed"]),
    ):
        if lines:
            some = f", of which the first {KEPT} are listed" if count > KEPT else ""
            work.explain(headline, [Step(f"{count:,} in all{some}.", details=tuple(lines))])
