"""Headers that the ontology does not know. The model sees each with a few of its cells, and no more."""

import re
from collections.abc import Collection, Iterator

import prompts
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request
from agent.problem import Problem
from ontology import units
from ontology.check.headers import is_grid
from ontology.check.inferred import bound, echoes
from ontology.check.rewording import is_aside
from ontology.check.tables import assign
from ontology.domain import ColumnSpec, TableSpec
from ontology.draft import Change
from ontology.edits import BindColumn, Remark, Settle
from ontology.errors import InputError
from ontology.gaps import Gap, Option, Review, settle
from ontology.instance import Instance
from ontology.quantities import quantities, sentences
from ontology.tables import Ambiguous, Sheet, column_unit, read_column, split_header

OTHER = "something else"
SAMPLES, MOST_HEADERS = 3, 12
_DEFINES = re.compile(r"(?i)\bcol(umn)?\b|_\W? (means|holds|shows|(is|has) the)\b|_ ?=|\b(under|use|as) \W?_")


def read_columns(
    model: Model, text: str, problem: Problem, fresh: Collection[str] | None
) -> tuple[Change, str]:
    """Looks at the `fresh` sheets (None means all) and at headers that the message names.

    What the user said is bound, and what the model only guesses is asked. Returns the words left over.
    """
    change, said = Change(), sentences(text)
    scratch = Review(Instance(problem_class=problem.domain.problem_class), problem.draft.settled)
    for table, sheets in assign(scratch, problem.draft, problem.domain).items():
        for sheet in (sheet for sheet in sheets if not is_grid(sheet)):
            # Where other columns are kept, an unknown header is data, and no known column by another name.
            guess = (fresh is None or sheet.origin in fresh) and not problem.domain.tables[
                table
            ].other_columns
            open_headers = list(_open_headers(sheet, table, problem, said, guess))[:MOST_HEADERS]
            if not open_headers:
                continue
            blanks = [
                Blank(_cue(sheet, index), _choices(sheet, index, columns, problem.domain.tables[table]))
                for index, columns, _ in open_headers
            ]
            about = " ".join(dict.fromkeys(sentence for *_, sentence in open_headers if sentence))
            message = prompts.render("columns_message", table=table, headers=sheet.headers[:30], said=about)
            reply = model.fill(Request(prompts.render("columns"), _examples(), message, Form(blanks)))
            guessed = set()
            for (index, columns, sentence), (label,) in zip(open_headers, reply.answers, strict=True):
                if label == OTHER or (label in guessed and not sentence):
                    continue
                guessed.add(label)
                bind = BindColumn(
                    origin=sheet.origin, header=sheet.headers[index], table=table, column=columns[label]
                )
                if sentence:
                    change.edits += [
                        bind,
                        Settle(about=_about(bind), answer=label),
                        *_unit(bind, sentence, problem),
                    ]
                    text = text.replace(sentence, "") if not quantities(sentence) else text
                elif _is_plain(sheet, index, columns, problem.domain.tables[table]):
                    taken = Remark(kind="assumed", text=f'In {bind.origin}, "{bind.header}" is the {label}')
                    change.edits += [bind, Settle(about=_about(bind), answer=label), taken]
                else:
                    change.doubts.append(_doubt(bind, label))
    return change, text


def _open_headers(
    sheet: Sheet, name: str, problem: Problem, said: list[str], guess: bool
) -> Iterator[tuple[int, dict[str, str], str]]:
    """Each header's index, the columns that it could be by their labels, and the sentence that names it."""
    table = problem.domain.tables[name]
    found = bound(sheet, name, problem.domain, problem.draft.bindings, problem.draft.sheets.values())
    known = {match.index: match.column for match in found}
    filled = {part for column in known.values() for part in table.columns[column].gives or [column]}
    for index, header in enumerate(sheet.headers):
        naming = re.compile(rf"(?<!\w){re.escape(header)}(?!\w)", re.IGNORECASE)
        sentence = next((each for each in said if header and naming.search(each)), "")
        placed = index in known or table.other_columns
        if sentence and (placed or quantities(sentence)) and "column" not in sentence.lower():
            sentence = ""
        if sentence and is_aside(header) and not _DEFINES.search(naming.sub("_", sentence)):
            sentence = ""  # "the shipper cancelled it"
        if sentence or (guess and index not in known and not is_aside(header)):
            columns = {
                spec.label: column
                for column, spec in table.columns.items()
                if spec.label
                and (sentence or _worth_guessing(column, table, filled))
                and _fits(sheet, index, spec)
            }
            if columns:
                yield index, columns, sentence


def _is_plain(sheet: Sheet, index: int, columns: Collection[str], table: TableSpec) -> bool:
    """As "Job mins" is: a word for a row, and a unit that only one column takes."""
    words, unit = split_header(sheet.headers[index])
    rows = table.columns["name"].synonyms if "name" in table.columns else []
    return len(columns) == 1 and bool(unit) and words.removeprefix("est ") in rows


def _worth_guessing(column: str, table: TableSpec, filled: set[str]) -> bool:
    """Not a column that is there already, nor a second load where there is one."""
    family = column.partition(".")[0]
    return not any(other.partition(".")[0] == family for other in filled)


def _fits(sheet: Sheet, index: int, spec: ColumnSpec) -> bool:
    sample = sheet.model_copy(update={"rows": sheet.rows[:50], "row_numbers": sheet.row_numbers[:50]})
    timed = any(re.search(r"\d[:h]\d|\d ?[ap]m", str(row[index]).lower()) for row in sample.rows)
    if (spec.kind == "clock") != timed or (column_unit(sheet, index) and not units.measure(spec.unit)):
        return False
    try:
        kind = "clock" if timed else "text" if spec.kind == "text" else "number"
        cells = read_column(sample, index, kind, unit=spec.unit if kind == "number" else "").cells  # type: ignore[arg-type]
    except Ambiguous:
        return True
    except InputError:
        return False
    least, most = spec.possible or (0, float("inf"))
    return any(cells) and all(least <= cell <= most for cell in cells if isinstance(cell, float))


def _cue(sheet: Sheet, index: int) -> str:
    cells = [str(row[index])[:20] for row in sheet.rows[:50] if row[index] not in (None, "", "0")]
    return f"{sheet.headers[index][:40]} ({', '.join(cells[:SAMPLES])})"


def _about(bind: BindColumn) -> str:
    return f'{bind.origin}, "{bind.header}": meaning'


def _unit(bind: BindColumn, sentence: str, problem: Problem) -> list[Settle]:
    measure = units.measure(problem.domain.tables[bind.table].columns[bind.column].unit)
    said = [units.spelled(word) for word in re.findall(r"\bin ([\w³]+)", sentence)]
    about = f'{bind.origin}, "{bind.header}": unit'
    return [Settle(about=about, answer=unit) for unit in said if unit and units.measure(unit) == measure]


def _doubt(bind: BindColumn, label: str) -> Gap:
    yes = Option(label="yes", edits=[bind, Settle(about=_about(bind), answer=label)])
    text = f'In {bind.origin}, is "{bind.header}" the {label}?'
    options = [yes, settle(_about(bind), "no")]
    return Gap(about=_about(bind), kind="ambiguous", text=text, options=options, suggested=yes.label)


def _examples() -> list[Exchange]:
    return [
        Exchange(
            prompts.render(
                "columns_message", table=each["table"], headers=each["headers"], said=each["said"]
            ),
            Form(Blank(cue) for cue in each["meanings"]),
            [[label] for label in each["meanings"].values()],
        )
        for each in prompts.examples("columns")
    ]


def _choices(sheet: Sheet, index: int, columns: dict[str, str], table: TableSpec) -> list[str]:
    """A unit that only one column takes is reason enough to ask, and so is a word of its synonyms."""
    header = sheet.headers[index]
    hinted = column_unit(sheet, index) or (
        not re.search(r"(?i)\b(no|nr|number|id|ref|code)\W*$", header)
        and any(echoes(header, table.columns[name]) for name in columns.values())
    )
    return [*columns] if len(columns) == 1 and hinted else [*columns, OTHER]
