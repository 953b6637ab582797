"""Parse MPS, fixed or free.

OR-Tools' own reader is too forgiving to rest a proof on: it accepts an empty or truncated file, and
turns a misspelt row or column into a new one.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ontology.algebra.cases import LARGEST_LIMIT
from ontology.algebra.render import excerpt
from ontology.errors import InputError
from ontology.phrasing import listed

_UNSUPPORTED = {
    **dict.fromkeys(["QUADOBJ", "QMATRIX", "QSECTION"], "a quadratic objective"),
    **dict.fromkeys(["SOS", "SETS", "'SOSORG'"], "special ordered sets"),
    **dict.fromkeys(["SC", "SI"], "semi-continuous variables"),
    "QCMATRIX": "quadratic constraints",
    "CSECTION": "cones",
    "INDICATORS": "indicator constraints",
    "GENCONS": "general constraints",
    "PWLOBJ": "a piecewise-linear objective",
    "LAZYCONS": "lazy constraints",
    "USERCUTS": "user cuts",
}
_FIXED_FIELDS = ((1, 3), (4, 12), (14, 22), (24, 36), (39, 47), (49, 61))
_VALUED_BOUNDS = ("UP", "LO", "FX", "UI", "LI")
_BARE_BOUNDS = ("FR", "MI", "PL", "BV")


@dataclass
class MpsRow:
    kind: str
    coefficients: dict[str, float] = field(default_factory=dict)
    rhs: float | None = None
    range: float | None = None

    def limits(self) -> tuple[float, float]:
        rhs = self.rhs or 0.0
        if self.kind == "N":
            return -math.inf, math.inf
        if self.kind == "E":
            return rhs + min(self.range or 0, 0), rhs + max(self.range or 0, 0)
        width = math.inf if self.range is None else abs(self.range)
        if math.isinf(rhs):
            return -math.inf, math.inf
        return (rhs - width, rhs) if self.kind == "L" else (rhs, rhs + width)


@dataclass
class MpsColumn:
    whole: bool
    lower: float | None = None
    upper: float | None = None

    def limits(self) -> tuple[float, float]:
        """Two old conventions: a whole column with no bound is binary; a negative upper frees the lower."""
        if self.whole and self.lower is None and self.upper is None:
            return 0.0, 1.0
        upper = math.inf if self.upper is None else self.upper
        return (-math.inf if upper < 0 else 0.0) if self.lower is None else self.lower, upper


@dataclass
class Mps:
    rows: dict[str, MpsRow] = field(default_factory=dict)
    columns: dict[str, MpsColumn] = field(default_factory=dict)
    objective: str | None = None
    maximise: bool = False


def parse_mps(text: str, origin: str) -> Mps:
    """Raises InputError, with the line at fault."""
    lines = [
        (number, line)
        for number, line in enumerate(text.splitlines(), 1)
        if line.strip() and not line.startswith("*")
    ]
    if not lines:
        raise InputError(f"{origin} is empty. Export the model again.")
    free = _Reader(str.split)
    try:
        return free.read(lines, origin)
    except InputError as free_error:
        # Only names with spaces need the fixed columns. The reading that gets further is the one meant.
        fixed = _Reader(_fixed_fields)
        try:
            return fixed.read(lines, origin)
        except InputError as fixed_error:
            raise (fixed_error if fixed.reached > free.reached else free_error) from None


def _fixed_fields(line: str) -> list[str]:
    fields = [text for start, end in _FIXED_FIELDS if (text := line[start:end].strip())]
    if "".join(fields).replace(" ", "") != line.replace(" ", ""):
        raise InputError(f"{excerpt(line)} strays out of the fixed columns. Align it with the other lines.")
    return fields


class _Reader:
    def __init__(self, split: Callable[[str], list[str]]) -> None:
        self.reached = 0
        self._split = split
        self._model = Mps()
        self._section = ""
        self._whole = False
        self._set_names: dict[str, str] = {}
        self._sections: dict[str, Callable[[list[str]], None]] = {
            "NAME": lambda _: None,
            "OBJSENSE": self._sense,
            "OBJNAME": self._objective_name,
            "ROWS": self._row,
            "COLUMNS": self._column,
            "RHS": self._limit,
            "RANGES": self._limit,
            "BOUNDS": self._bound,
            "ENDATA": self._surplus,
        }

    def read(self, lines: list[tuple[int, str]], origin: str) -> Mps:
        for self.reached, line in lines:
            try:
                self._line(line)
            except InputError as error:
                raise InputError(f"{origin}, line {self.reached}: {error}") from None
        model = self._model
        if self._section != "ENDATA":
            raise InputError(
                f"{origin} stops at line {self.reached} with no ENDATA. Copy or export it again."
            )
        if not model.columns:
            raise InputError(f"{origin} has no variables. List them under COLUMNS.")
        if model.objective and model.rows.get(model.objective, MpsRow("")).kind != "N":
            raise InputError(f'{origin}: OBJNAME "{model.objective}" is not an N row. List it under ROWS.')
        return model

    def _line(self, line: str) -> None:
        first, *rest = line.split()
        if self._section == "ENDATA":
            _refuse_unsupported(first)
            self._surplus(line.split())
        elif line[0].isspace() and self._section not in ("", "NAME"):
            self._sections[self._section](self._split(line))
        elif first.upper() in self._sections:
            self._section = first.upper()
            if rest and self._section in ("OBJSENSE", "OBJNAME"):
                self._sections[self._section](rest)
        elif self._section == "OBJSENSE" and first.upper().startswith(("MAX", "MIN")):
            self._sense([first])
        else:
            _refuse_unsupported(first)
            raise InputError(
                f"{excerpt(line)} is not an MPS section. Indent data, and start comments with *."
            )

    def _surplus(self, fields: list[str]) -> None:
        raise InputError(f"{excerpt(' '.join(fields))} comes after ENDATA. Keep one linear model to a file.")

    def _sense(self, fields: list[str]) -> None:
        if fields[0].upper() not in ("MAX", "MAXIMIZE", "MAXIMISE", "MIN", "MINIMIZE", "MINIMISE"):
            raise InputError(f"{excerpt(fields[0])} is not a direction. Write MAX or MIN.")
        self._model.maximise = fields[0].upper().startswith("MAX")

    def _objective_name(self, fields: list[str]) -> None:
        self._model.objective = fields[0]

    def _row(self, fields: list[str]) -> None:
        if len(fields) != 2 or fields[0].upper() not in ("N", "L", "G", "E"):
            raise _malformed(fields, "N, L, G or E, then a name")
        kind, name = fields[0].upper(), fields[1]
        if name in self._model.rows:
            raise InputError(f'the row "{name}" is listed twice. Rename one.')
        self._model.rows[name] = MpsRow(kind)
        if kind == "N" and self._model.objective is None:
            self._model.objective = name

    def _column(self, fields: list[str]) -> None:
        if "'MARKER'" in fields:
            _refuse_unsupported(fields[-1])
            if fields[-1] not in ("'INTORG'", "'INTEND'"):
                raise _malformed(fields, "a name, 'MARKER', then 'INTORG' or 'INTEND'")
            self._whole = fields[-1] == "'INTORG'"
            return
        if len(fields) not in (3, 5):
            raise _malformed(fields, "a column, then one or two pairs of a row and a number")
        name = fields[0]
        self._model.columns.setdefault(name, MpsColumn(self._whole))
        for row_name, row, value in self._pairs(fields[1:]):
            if name in row.coefficients:
                raise InputError(f'"{name}" has two values in the row "{row_name}". Keep one.')
            if math.isinf(value):
                raise InputError(f'"{name}" has an infinite value in the row "{row_name}". Give a number.')
            row.coefficients[name] = value

    def _limit(self, fields: list[str]) -> None:
        if not 2 <= len(fields) <= 5:
            raise _malformed(fields, "a set's name, then one or two pairs of a row and a number")
        named = len(fields) % 2
        if named:
            self._keep_to_one_set(fields[0])
        attribute = "rhs" if self._section == "RHS" else "range"
        for name, row, value in self._pairs(fields[named:]):
            if getattr(row, attribute) is not None:
                raise InputError(f'the row "{name}" has two values under {self._section}. Keep one.')
            if attribute == "rhs" and math.isinf(value) and row.kind != ("L" if value > 0 else "G"):
                raise InputError(f'the row "{name}" cannot have an infinite right-hand side. Give a number.')
            setattr(row, attribute, value)

    def _bound(self, fields: list[str]) -> None:
        kind, names = fields[0].upper(), fields[1:]
        _refuse_unsupported(kind)
        value = 0.0
        if names and (kind in _VALUED_BOUNDS or len(names) == 3):
            value = _number(names.pop())
        if kind not in _VALUED_BOUNDS + _BARE_BOUNDS or len(names) not in (1, 2):
            kinds = listed(_VALUED_BOUNDS + _BARE_BOUNDS, 9, "or")
            raise _malformed(fields, f"{kinds}, then a set's name, a column and a number")
        if len(names) == 2:
            self._keep_to_one_set(names[0])
        column = self._model.columns.get(names[-1])
        if column is None:
            raise InputError(f"{excerpt(names[-1])} is not a column. Correct it, or list it under COLUMNS.")
        lowers = {"LO": value, "LI": value, "FX": value, "FR": -math.inf, "MI": -math.inf, "BV": 0.0}
        uppers = {"UP": value, "UI": value, "FX": value, "FR": math.inf, "PL": math.inf, "BV": 1.0}
        column.lower, column.upper = lowers.get(kind, column.lower), uppers.get(kind, column.upper)
        column.whole |= kind in ("UI", "LI", "BV")
        if column.lower == math.inf or column.upper == -math.inf:
            raise InputError(f'no value of "{names[-1]}" can meet {kind} {fields[-1]}. Give a finite limit.')

    def _pairs(self, fields: list[str]) -> Iterator[tuple[str, MpsRow, float]]:
        for name, value in zip(fields[::2], fields[1::2], strict=True):
            if name not in self._model.rows:
                raise InputError(f"{excerpt(name)} is not a row. Correct it, or list it under ROWS.")
            yield name, self._model.rows[name], _number(value)

    def _keep_to_one_set(self, name: str) -> None:
        if self._set_names.setdefault(self._section, name) != name:
            raise InputError(f'"{name}" starts a second {self._section} set. Keep only the one to solve.')


def _number(text: str) -> float:
    try:
        value = float(text.lower().replace("d", "e"))  # Fortran writes 1D3 for 1E3
    except ValueError:
        value = math.nan
    if math.isnan(value):
        raise InputError(f"{excerpt(text)} is not a number. Write it as 12, 0.5 or 1e3.")
    return value if abs(value) < LARGEST_LIMIT else math.copysign(math.inf, value)


def _malformed(fields: list[str], shape: str) -> InputError:
    return InputError(f"{excerpt(' '.join(fields))} cannot be read. Write {shape}.")


def _refuse_unsupported(keyword: str) -> None:
    if feature := _UNSUPPORTED.get(keyword.upper()):
        raise InputError(f"Optalk does not model {feature} ({keyword}). Export a linear model instead.")
