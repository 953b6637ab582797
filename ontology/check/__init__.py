"""Decides what a draft lacks, by its domain's ontology and its class's review."""

from collections.abc import Callable

from ontology.check.lacking import complete_columns
from ontology.check.limits import pair_limits, row_units
from ontology.check.open_tables import add_open_tables
from ontology.check.own_model import add_own_lines, choose_goal
from ontology.check.parameters import add_parameters, ask_for_missing, defaults_taken
from ontology.check.rows import edit_rows
from ontology.check.tables import add_tables
from ontology.collecting import uncollected
from ontology.domain import Domain
from ontology.draft import Draft
from ontology.gaps import Gap, Review, settle
from ontology.instance import Instance

WAIVER = "plan without it"


@uncollected()
def check(draft: Draft, domain: Domain, class_review: Callable[[Review], None]) -> Review:
    """With no gaps left, the review's instance is complete."""
    instance = Instance(
        problem_class=domain.problem_class,
        domain=domain.name,
        nouns=domain.nouns,
        rules=list(draft.rules.values()),
        objective=draft.objective,
        start=draft.start,
    )
    review = Review(instance, draft.settled, gaps=list(draft.doubts.values()), found=draft.found)
    add_parameters(review, draft, domain)
    if domain.open_tables:
        add_open_tables(review, draft.sheets.values())
    readable = domain.open_tables or add_tables(review, draft, domain)
    if domain.declarations:
        add_own_lines(instance, draft, domain)
    if readable:
        pair_limits(review, draft, domain)
        edit_rows(review, draft, domain, row_units(instance, domain))
        complete_columns(review, draft, domain)
    ask_for_missing(review, domain, tables=readable)
    if domain.declarations:
        # Its own model cannot be worked out, nor its goal chosen, until all the data is there.
        readable = readable and not any(
            gap.kind == "missing" or gap.about.partition(":")[0] in domain.tables for gap in review.gaps
        )
        if readable:
            choose_goal(review, domain)
    if readable:
        class_review(review)
    review.assumptions += defaults_taken(review.instance, domain)
    _add_remarks(review, draft)
    # A value that the Formulator has put in doubt is not asked for a second time as missing.
    review.gaps = list({gap.about: gap for gap in reversed(review.gaps)}.values())[::-1]
    return review


def _add_remarks(review: Review, draft: Draft) -> None:
    # Words that were only a suggested answer have found their place once it is taken.
    placed = {f"“{each.source.text}”" for each in draft.values.values() if each.source}
    # So have those of a rule whose names came later, with a table.
    ruled = {f"“{each.words}”" for each in draft.rules.values()}
    for remark in (each for each in draft.remarks if each.text not in ruled):
        about = f"unsupported: {remark.text}"
        if remark.kind == "assumed":
            review.assumptions.append(remark.text)
        elif remark.kind == "unused":
            review.unused += [remark.text] * (remark.text not in placed)
        elif about in draft.settled:
            review.unused.append(f"{remark.text}, which cannot be modelled")
        else:
            text = f"I cannot model {remark.text}. Shall I plan without it?"
            review.gaps.append(
                Gap(about=about, kind="unsupported", text=text, options=[settle(about, WAIVER)])
            )
