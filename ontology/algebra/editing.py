"""From statements, as a model or a user writes them, to the edits that add them to an instance."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import count

from ontology.algebra.cases import LARGEST_COEFFICIENT, Case, cases_of, guarded, in_range
from ontology.algebra.data import has
from ontology.algebra.declarations import COLUMNS, definition_of, rows_of, scope_of, variables_of
from ontology.algebra.definitions import DEFINITIONS, VARIABLES
from ontology.algebra.parse import parse_expression, parse_rule, parse_value
from ontology.algebra.render import excerpt
from ontology.algebra.scope import Scope
from ontology.algebra.statements import (
    Declaration,
    Statement,
    declared_name,
    number_in,
    parse_statement,
    uncommented,
)
from ontology.algebra.tree import Tree
from ontology.edits import AddRow, AddRule, Edit, RemoveRow, SetObjective, SetValue
from ontology.errors import InputError
from ontology.instance import Instance, Objective, Parameter, Rule, Source, Table

_HEADING = re.compile(r"((subject to|such that|s\.t\.|constraints)\s*:?)?", re.IGNORECASE)
_SIGNED_EXPONENT = re.compile(r"(?<![\w.])([\d.]+)([eE])([-+])(\d+)")


class FaultyLines(InputError):
    """`faults` has what is wrong with each statement, by its position from 0."""

    def __init__(self, message: str, faults: dict[int, str]) -> None:
        super().__init__(message)
        self.faults = faults


def edits_for(statements: Sequence[tuple[str, str]], instance: Instance) -> list[Edit]:
    """Each statement is its text and the user's words. They may come in any order.

    A declaration, a labelled rule or an objective replaces the one that the instance has by that name.
    Raises FaultyLines, unless every line can be worked out against the instance's data.
    """
    batch = _Batch([text for text, _ in statements], instance)
    parsed: list[tuple[int, Statement]] = []
    for position, (text, words) in enumerate(statements):
        with batch.blaming(position, declared_name(text)):
            parsed += [(position, each) for each in batch.parse(text, words)]
    edits = [edit for position, each in parsed for edit in batch.add(each, statements[position][1])]
    batch.work_out(parsed)
    return edits


def read_rule(rule: Rule, scope: Scope) -> tuple[Tree, list[Case]]:
    """Its bound tree and its cases. Raises InputError."""
    if (rule.penalty or 0) >= LARGEST_COEFFICIENT:
        raise InputError(f"a penalty of {rule.penalty:g} is too large. Make the rule hard instead.")
    tree = scope.bind(parse_rule(rule.text))
    return tree, cases_of(rule.name, tree, scope)


def declare(instance: Instance, declaration: Declaration) -> None:
    """Put it in the instance's tables, in place of any of the same name."""
    for name in COLUMNS:
        rows = [row for _, row in rows_of(instance, name) if row.get("name") != declaration.name]
        rows += [declaration.cells] * (name == declaration.table)
        if rows or name in instance.tables:
            columns = [column for column in COLUMNS[name] if any(column in row for row in rows)]
            instance.tables[name] = Table(columns={each: [row.get(each) for row in rows] for each in columns})


class _Batch:
    def __init__(self, texts: list[str], instance: Instance) -> None:
        self.texts, self.before = texts, instance
        self.after = instance.model_copy(
            update={"tables": dict(instance.tables), "parameters": dict(instance.parameters)}
        )
        self.homes = {row.get("name"): table for table in COLUMNS for _, row in rows_of(instance, table)}
        self.faults: dict[int, str] = {}
        self.spoilt: set[str] = set()
        """Names whose declarations are faulty. Lines that use them are not blamed as well."""
        self.declared: set[str] = set()
        self.rules: set[str] = set()
        self.has_goal = False

    @contextmanager
    def blaming(self, position: int, name: str = "") -> Iterator[None]:
        try:
            with guarded():
                yield
        except InputError as error:
            self.faults.setdefault(position, str(error))
            self.spoilt.add(name)

    def parse(self, text: str, words: str) -> list[Statement]:
        if _HEADING.fullmatch(line := uncommented(text)[0]):
            return []
        self._refuse_false_exponent(line)
        found = parse_statement(f"let {text}" if self._defines(text) else text, words)
        for each in found:
            if isinstance(each, Declaration):
                definition_of(each.table, each.cells)
                if each.name in self.declared:
                    raise InputError(f'"{each.name}" is declared twice. Remove or rename one.')
                self.declared.add(each.name)
            elif isinstance(each, Objective):
                parse_expression(each.text)
                if self.has_goal:
                    raise InputError("There is an objective already. Weigh the two into one.")
                self.has_goal = True
            else:
                parse_rule(each.text)
        return found

    def add(self, statement: Statement, words: str) -> list[Edit]:
        if isinstance(statement, Objective):
            return [SetObjective(objective=statement)]
        if isinstance(statement, Rule):
            statement.name = self._rule_name(statement.name)
            return [AddRule(rule=statement)]
        name, cells, source = statement.name, statement.cells, Source(kind="words", text=words)
        edits: list[Edit] = [RemoveRow(table=self.homes[name], row=name)] if name in self.homes else []
        plain = statement.table == DEFINITIONS and cells["kind"] != "set" and "over" not in cells
        if plain and (value := number_in(parse_value(str(cells["value"])))) is not None:
            self.after.parameters[name] = Parameter(value=value, source=source)
            declare(self.after, Declaration("", cells))
            return [*edits, SetValue(name=name, to=self.after.parameters[name])]
        if self.after.parameters.pop(name, None):
            edits.append(SetValue(name=name, to=None))
        declare(self.after, statement)
        return [*edits, AddRow(table=statement.table, cells=cells, source=source)]

    def work_out(self, parsed: list[tuple[int, Statement]]) -> None:
        scope = scope_of(self.after)
        for position, each in sorted(parsed, key=lambda pair: not isinstance(pair[1], Declaration)):
            name = each.name if isinstance(each, Declaration) else ""
            if self.spoilt.intersection(re.findall(r"\w+", self.texts[position])):
                self.spoilt.add(name)
                continue
            with self.blaming(position, name):
                _work_out(each, scope)
        lines = [
            f"Line {position + 1}, {excerpt(self.texts[position])}: {fault}"
            for position, fault in sorted(self.faults.items())
        ]
        if lines := lines or list(self._broken_before(scope)):
            raise FaultyLines("\n".join(lines), self.faults)

    def _broken_before(self, scope: Scope) -> Iterator[str]:
        """Earlier lines that a new declaration leaves without a meaning."""
        if not self.declared.intersection([*self.homes, *self.before.parameters]):
            return
        kept: list[Rule | Objective] = [
            rule
            for rule in self.before.rules
            if rule.name not in self.rules and all(has(self.after, need) for need in rule.needs)
        ]
        kept += [self.before.objective] if self.before.objective and not self.has_goal else []
        for each in kept:
            try:
                _work_out(each, scope)
            except InputError as error:
                yield f"The earlier line {excerpt(each.text)} no longer works: {error}"

    def _refuse_false_exponent(self, line: str) -> None:
        """In 2d+3e+4f, 3e+4 reads as 30000."""
        for found in _SIGNED_EXPONENT.finditer(line):
            factor, name, sign, rest = found.groups()
            if name in self._named_like_exponents:
                raise InputError(
                    f'"{found[0]}" could be one number, or use the name {name}. '
                    f"Write {factor}*{name} {sign} {rest}, or the number in full."
                )

    @cached_property
    def _named_like_exponents(self) -> set[str]:
        declarations = [text for text in self.texts if declared_name(text) and re.search(r"\b[eE]\b", text)]
        return {
            name
            for name in "eE"
            if name in self.homes
            or name in self.before.parameters
            or any(self._declares(text, name) for text in declarations)
        }

    def _defines(self, text: str) -> bool:
        """`total = x + y` is a definition if nothing declares `total` and another line uses it."""
        if not (start := re.match(r"\s*([^\W\d]\w*)\s*:?=(?![=>])", text)):
            return False
        name = re.compile(rf"\b{start[1]}\b")
        if start[1] in self.homes or start[1] in self.before.parameters:
            return False
        users = [each for each in self.texts if each != text and name.search(each)]
        return bool(users) and not any(self._declares(each, start[1]) for each in users)

    def _declares(self, text: str, name: str) -> bool:
        try:
            return any(isinstance(each, Declaration) and each.name == name for each in parse_statement(text))
        except InputError:
            return declared_name(text) == name

    def _rule_name(self, label: str) -> str:
        taken = self.rules | {rule.name for rule in self.before.rules}
        if not label or label in self.rules:
            numbered = (f"{label or 'rule'} {number}" for number in count(2 if label else 1))
            label = next(name for name in numbered if name not in taken)
        self.rules.add(label)
        return label


def _work_out(statement: Statement, scope: Scope) -> None:
    if isinstance(statement, Rule):
        read_rule(statement, scope)
    elif isinstance(statement, Objective):
        in_range(scope.amount(parse_expression(statement.text)))
    elif statement.table == VARIABLES:
        list(variables_of(statement.cells, scope))
    else:
        scope.get(statement.name)
