"""What a well-formed domain can still get wrong: names that lead nowhere, units, ranges and files."""

from collections.abc import Iterable, Iterator, Sequence

from ontology import units
from ontology.check.own_model import line_faults
from ontology.definition.document import Place
from ontology.domain import ColumnSpec, Domain, ParameterSpec, TableSpec
from ontology.naming import remedy
from ontology.phrasing import CLOCK
from ontology.saying import BLANK, WORDS, Saying, kind_of
from ontology.tables import split_header
from ontology.vocabulary import Vocabulary, is_among

Found = Iterator[tuple[Place, str]]


def faults(domain: Domain, vocabulary: Vocabulary | None) -> Found:
    nouns = {noun for spec in domain.parameters.values() for noun in spec.nouns}
    for name, spec in domain.parameters.items():
        yield from _parameter(("parameters", name), spec, domain)
    for name, table in domain.tables.items():
        yield from _table(("tables", name), table)
        for wide in table.layouts:
            yield from _unknown(
                ("tables", name, "wide"), wide.within, domain.tables, "a table of this domain"
            )
        yield from _links(("tables", name, "links"), table, domain)
        for key, column in table.columns.items():
            place = ("tables", name, "columns", key)
            yield from _column(place, column, table, domain)
            yield from _unit(place, column.unit, nouns)
    for label, saying in domain.sayings.items():
        yield from _saying(("sayings", label), saying, domain)
    yield from _files(domain)
    yield from line_faults(domain)
    if vocabulary:
        yield from _strangers(domain, vocabulary)


def _unknown(place: Place, name: str | None, known: Iterable[str], kind: str) -> Found:
    if name is not None and not is_among(name, names := list(known)):
        yield place, f'"{name}" is not {kind}. {remedy(name, names)}'


def _parameter(place: Place, spec: ParameterSpec, domain: Domain) -> Found:
    yield from _unit(place, spec.unit, spec.nouns)
    yield from _unknown((*place, "row_of"), spec.row_of, domain.tables, "a table of this domain")
    yield from _unknown((*place, "unless"), spec.unless, domain.tables, "a table of this domain")
    yield from _unknown((*place, "near"), spec.near, domain.parameters, "a parameter of this domain")
    yield from _range((*place, "possible"), spec.possible)
    yield from _range((*place, "plausible"), spec.plausible)
    least, most = spec.possible or (0, float("inf"))
    if spec.default is not None and not least <= spec.default <= most:
        yield (*place, "default"), f"the default {spec.default:g} is not possible. Change it, or `possible`."
    if set(spec.assumption.replace("{}", "", 1)) & set("{}"):
        yield (*place, "assumption"), "only one {} may stand here, for the value. Remove the other braces."


def _table(place: Place, table: TableSpec) -> Found:
    for index, sign in enumerate(table.signs):
        yield from _unknown((*place, "signs", index), sign, table.columns, "a column of this table")
    for index, key in enumerate(table.keys):
        yield from _unknown((*place, "keys", index), key, table.columns, "a column of this table")
    if table.grid and not {"origin", "destination", "value"} <= set(table.columns):
        yield (*place, "grid"), "a grid needs the columns origin, destination and value. Add them."
    for name in (each for wide in table.layouts for each in (wide.down, wide.across, wide.cells)):
        named = [column for column, spec in table.columns.items() if spec.synonyms]
        yield from _unknown((*place, "wide"), name, named, "a column of this table with synonyms")
    if not (table.signs or table.is_record or table.open_ended or table.question):
        yield place, "no sheet can be taken for this table. Give it `signs`, or a `question`."


def _links(place: Place, table: TableSpec, domain: Domain) -> Found:
    if table.links and not (len(table.links) == 2 and all(table.links.values()) and table.layouts):
        yield place, "`links` takes two columns with their tables, and needs `wide`. Add what is missing."
    named = [name for name, each in domain.tables.items() if "name" in each.columns]
    for column, tables in table.links.items():
        yield from _unknown(place, column, table.columns, "a column of this table")
        for name in tables:
            yield from _unknown(place, name, named, "a table with a `name` column")


def _column(place: Place, spec: ColumnSpec, table: TableSpec, domain: Domain) -> Found:
    yield from _range((*place, "possible"), spec.possible)
    yield from _unknown((*place, "like"), spec.like, domain.parameters, "a parameter of this domain")
    yield from _unknown((*place, "ticks"), spec.ticks, _columns(domain), "a column of this domain")
    if spec.ticks and not spec.synonyms:
        yield (*place, "ticks"), "a column with `ticks` needs `synonyms`. Add one."
    if (spec.kind in ("window", "pair")) != bool(spec.gives):
        yield place, "`gives` belongs to the kinds window and pair, and they need it. Set both or neither."
    for name in spec.gives or ():
        yield from _unknown((*place, "gives"), name, table.columns, "a column of this table")
    for index, synonym in enumerate(spec.synonyms):
        if synonym != synonym.lower() or "_" in synonym or "(" in synonym:
            yield (
                (*place, "synonyms", index),
                f'no header is read as "{synonym}". Write "{split_header(synonym)[0]}".',
            )


def _columns(domain: Domain) -> list[str]:
    return [f"{name}.{column}" for name, table in domain.tables.items() for column in table.columns]


def _saying(place: Place, saying: Saying, domain: Domain) -> Found:
    columns = _columns(domain)
    for name, blank in saying.blanks.items():
        if not units.measure(kind_of(blank)):
            kinds = [*domain.tables, *columns, CLOCK, "day", "number", "amount", "degrees", "new", WORDS]
            own = [table for table, spec in domain.tables.items() if spec.other_columns]
            kinds += [table + ending for table in own for ending in (".*", ".*.*")]
            yield from _unknown((*place, "blanks", name), kind_of(blank), kinds, "a unit or a kind of blank")
    cells = {f"{table}.{column}": text for table, row in saying.row.items() for column, text in row.items()}
    if not (saying.cues or saying.frames):
        yield place, "no words can say it. Give it `cues` or `frames`."
    if any("" in token.removesuffix("?").split("|") for frame in saying.frames for token in frame.split()):
        yield (*place, "frames"), "a frame has an empty choice of words. Remove the stray | or ?."
    texts = [
        *saying.frames,
        *saying.examples,
        *saying.rules,
        *saying.also_rules,
        *saying.values,
        *saying.values.values(),
        *cells.values(),
    ]
    for name in dict.fromkeys([*BLANK.findall(" ".join(texts)), *saying.otherwise]):
        yield from _unknown(place, name, saying.blanks, "one of its blanks")
    for key in saying.values:
        known = columns if BLANK.search(key) else domain.parameters
        yield from _unknown(
            (*place, "values", key), BLANK.sub("", key).replace("..", "."), known, "a parameter or a cell"
        )
    for name in cells:
        yield from _unknown((*place, "row"), name, columns, "a column of this domain")
    yield from _unknown((*place, "goal"), saying.goal, domain.goals, "a goal of this domain")
    offers = saying.accepts or saying.rejects or saying.drops
    if not (saying.rules or saying.values or saying.row or saying.goal or saying.always or offers):
        yield place, "it has no effect. Give it `rules`, `values`, a `row` or a `goal`."


def _unit(place: Place, unit: str, nouns: Iterable[str]) -> Found:
    if unit in ("", CLOCK, *nouns) or all(
        units.measure(part) or part in nouns for part in unit.split("/", 1)
    ):
        return
    if short := units.spelled(unit):
        yield (*place, "unit"), f'write the unit "{unit}" as "{short}".'
    elif not units.measure(unit):
        yield (
            (*place, "unit"),
            f'"{unit}" is not a unit. Use one such as kg, l, km, min or $, "clock" for a time of day, '
            "or a noun that a parameter lists under `nouns`.",
        )


def _range(place: Place, ends: Sequence[float] | None) -> Found:
    if ends and ends[0] > ends[1]:
        yield place, f"{ends[0]:g} is above {ends[1]:g}. Give the least first."


def _files(domain: Domain) -> Found:
    for index, name in enumerate(domain.example.files if domain.example else []):
        place = ("example", "files", index)
        path = (domain.folder / name.replace("\0", "")).resolve()
        if not path.is_relative_to(domain.folder.resolve()):
            yield place, f'"{name}" lies outside the domain\'s folder. Copy it in.'
        elif not (domain.folder / name).is_file():
            yield place, f'there is no file "{name}" in {domain.folder}. Add it, or correct the name.'


def _strangers(domain: Domain, known: Vocabulary) -> Found:
    owner = f"of the class {domain.problem_class}"
    for key, kind, names, allowed in (
        ("parameters", "a parameter", domain.parameters, known.parameters),
        ("tables", "a table", domain.tables, list(known.tables)),
        ("goals", "a goal", domain.goals, known.goals),
        ("nouns", "a noun", domain.nouns, known.nouns),
    ):
        for name in names:
            yield from _unknown((key, name), name, allowed, f"{kind} {owner}")
    for name, table in domain.tables.items():
        for column, spec in table.columns.items():
            if name in known.tables and not spec.gives:
                place = ("tables", name, "columns", column)
                yield from _unknown(place, column, known.tables[name], f"a column of {name} {owner}")
