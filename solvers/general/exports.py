"""Writes a model for other solvers: in CPLEX's LP format, and in free MPS.

What is written is the program, so conditions appear as the binaries and rows that stand for them.
"""

import math
import re
from collections.abc import Iterable, Iterator

from ontology.classes.general.schema import GeneralProblem
from ontology.errors import InputError
from solvers.general.formulation import build
from solvers.general.program import Column, Program, Row

_LONGEST_NAME = 200
_TERMS_A_LINE = 4
_LP_WORDS = re.compile(
    r"(?i)[\d.]|e[\de]|e$|inf|nan|(?:free|st|s\.t\.|subject|such|end|sos|semis?|gen|bin|int|m(?:in|ax)\w*"
    r"|bounds?|generals?|binar(?:y|ies)|integers?)$"
)
"""Starts of names that a reader may take for a number or a keyword."""


def write_mps(problem: GeneralProblem) -> str | None:
    """None unless the program is linear, with no indicator."""
    program = _program(problem)
    if program is None or program.curved or program.switched:
        return None
    sign = 1 if problem.objective.sense == "minimise" else -1
    columns = _unique(re.sub(r"\s|^[*$']", "_", name) for name in _column_names(problem, program))
    goal, *rows = _unique(
        re.sub(r"\s|^[*$']", "_", name) for name in ["objective", *_row_names(program.rows)]
    )
    entries = [[(goal, sign * column.cost)] for column in program.columns]
    lines = ["NAME optalk", *["OBJSENSE", " MAX"] * (sign < 0), "ROWS", f" N {goal}"]
    limits, ranges = [f" RHS {goal} {_number(-sign * program.constant)}"] * bool(program.constant), []
    for name, row in zip(rows, program.rows, strict=True):
        kind = "E" if row.lower == row.upper else "L" if math.isfinite(row.upper) else "G"
        lines.append(f" {kind} {name}")
        limits.append(f" RHS {name} {_number(row.lower if kind == 'G' else row.upper)}")
        ranges += [f" RANGE {name} {_number(row.upper - row.lower)}"] * (0 < row.upper - row.lower < math.inf)
        for position, coefficient in row.coefficients.items():
            entries[position].append((name, coefficient))
    lines.append("COLUMNS")
    for name, column, cells in zip(columns, program.columns, entries, strict=True):
        lines += [" MARKER 'MARKER' 'INTORG'"] * column.whole
        lines += [f" {name} {row} {_number(value)}" for row, value in cells]
        lines += [" MARKER 'MARKER' 'INTEND'"] * column.whole
    lines += ["RHS", *limits, *["RANGES"] * bool(ranges), *ranges, "BOUNDS"]
    lines += [line for pair in zip(columns, program.columns, strict=True) for line in _mps_bounds(*pair)]
    return "\n".join([*lines, "ENDATA", ""])


def write_lp(problem: GeneralProblem) -> str | None:
    """None if the program has a function that no quadratic row can state."""
    program = _program(problem)
    if program is None or not program.quadratic:
        return None
    sign = 1 if problem.objective.sense == "minimise" else -1
    columns = _unique(map(_lp_name, _column_names(problem, program)))
    sides = [(row, *side) for row in [*program.rows, *program.quadratic_rows()] for side in _sides(row)]
    goal, *names = _unique(map(_lp_name, ["objective", *_row_names(row for row, _, _ in sides)]))
    costs = _terms((sign * column.cost, name) for name, column in zip(columns, program.columns, strict=True))
    constant = f" {_signed(sign * program.constant)}" * bool(program.constant)
    lines = ["Minimize" if sign > 0 else "Maximize", f" {goal}: {costs}{constant}", "Subject To"]
    for name, (row, sense, limit) in zip(names, sides, strict=True):
        text = _terms((each, columns[j]) for j, each in (row.coefficients or {0: 0}).items())
        if row.products:
            # Readers disagree on how a square is spelt, but all take x * x.
            pairs = ((each, f"{columns[i]} * {columns[j]}") for (i, j), each in row.products.items())
            text += f" + [ {_terms(pairs)} ]"
        switch = f"{columns[row.when[0]]} = {row.when[1]} -> " if row.when else ""
        lines.append(f" {name}: {switch}{text} {sense} {_number(limit)}")
    lines.append("Bounds")
    binaries, others = [], []
    for name, column in zip(columns, program.columns, strict=True):
        if column.whole and (column.lower, column.upper) == (0, 1):
            binaries.append(f" {name}")
            continue
        others += [f" {name}"] * column.whole
        if (column.lower, column.upper) != (0, math.inf):
            lines.append(
                f" {_number(column.lower)} <= {name} <= {_number(column.upper)}".replace("<= inf", "<= +inf")
            )
    lines += [*["Generals"] * bool(others), *others, *["Binaries"] * bool(binaries), *binaries]
    return "\n".join([*lines, "End", ""])


def _program(problem: GeneralProblem) -> Program | None:
    try:
        return build(problem)
    except InputError:
        return None


def _column_names(problem: GeneralProblem, program: Program) -> list[str]:
    return [
        *problem.variables,
        *(f"aux{n + 1}" for n in range(len(program.columns) - len(problem.variables))),
    ]


def _row_names(rows: Iterable[Row]) -> list[str]:
    return [row.name or "definition" for row in rows]


def _unique(names: Iterable[str]) -> list[str]:
    taken: dict[str, int] = {}
    for name in names:
        unique = stem = name[:_LONGEST_NAME]
        while unique in taken:
            taken[stem] += 1
            unique = f"{stem}_{taken[stem]}"
        taken[unique] = 1
    return list(taken)


def _lp_name(name: str) -> str:
    name = re.sub(r"[^A-Za-z0-9_(),.]", "_", name.replace("[", "(").replace("]", ")"))
    return f"_{name}" if _LP_WORDS.match(name) or name[0] in "()," else name


def _mps_bounds(name: str, column: Column) -> Iterator[str]:
    """A whole column is always given an upper bound: with none, readers take it to be binary."""
    if math.isinf(column.lower):
        yield f" MI BOUND {name}"
    elif column.lower or column.upper < 0:
        yield f" LO BOUND {name} {_number(column.lower)}"
    if math.isfinite(column.upper):
        yield f" UP BOUND {name} {_number(column.upper)}"
    elif column.whole or math.isinf(column.lower):
        yield f" PL BOUND {name}"


def _sides(row: Row) -> list[tuple[str, float]]:
    if row.lower == row.upper:
        return [("=", row.lower)]
    return [(sense, limit) for sense, limit in ((">=", row.lower), ("<=", row.upper)) if math.isfinite(limit)]


def _terms(terms: Iterable[tuple[float, str]]) -> str:
    """Readers limit the length of a line."""
    parts = [f"{_signed(value)} {name}" for value, name in terms]
    return "\n  ".join(" ".join(parts[n : n + _TERMS_A_LINE]) for n in range(0, len(parts), _TERMS_A_LINE))


def _signed(value: float) -> str:
    return f"{'-' if value < 0 else '+'} {_number(abs(value))}"


def _number(value: float) -> str:
    return repr(value + 0.0).removesuffix(".0")


EXPORTS = {"model.lp": write_lp, "model.mps": write_mps}
