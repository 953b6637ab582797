"""Finds the clauses of a message that prepare a sheet, and leaves the other words for the other readers."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from agent.formulator.choosing import choose
from agent.formulator.preparation.candidates import THE_FILE, Candidate, Sheets, label
from agent.formulator.preparation.filters import KEEP, LEAVE
from agent.formulator.preparation.lexicon import Clause
from agent.formulator.preparation.typed import COMMAND, typed_step
from agent.formulator.questions.keyed import changes_cells, names_a_row
from agent.formulator.questions.wording import WH
from agent.formulator.sayings import says_one, speaks_of_columns
from agent.models.interface import Model
from agent.problem import Problem
from ontology.domain import Domain
from ontology.draft import Change
from ontology.edits import AddStep, DropStep, Edit, Remark, Settle
from ontology.errors import InputError
from ontology.gaps import Gap, Option
from ontology.preparation.steps import Filter, Join
from ontology.quantities import quantities, sentences
from ontology.tables import Sheet, split_message

LONGEST_SENTENCE, MOST_SENTENCES, MOST_PIECES = 400, 40, 6
RULE, REMARK = "rule: none of these", "remark: none of these"
NOT_THAT = "leave the table as it is"
_KINDS = {
    "filter": "selection",
    "derive": "formula",
    "join": "lookup",
    "unpivot": "layout",
    "resample": "summary",
    "lag": "lag",
}
_CUT = re.compile(
    r"[,;]\s+(?:(?:and|but|then|so) )*|\s+(?:and|but|then|so)\s+(?:then )?|\s+[–—]\s+"
    r"|\s+(?=(?:with|using|for|on|in) (?:(?:our|my|the) )?(?:\d|two|three|four|five|six))",
    re.IGNORECASE,
)
_DASH = re.compile(r"\s+-\s+")
_ARITHMETIC = re.compile(r"(?i)[=*+/]|\b(is|times|plus|minus|divided)\b")
_NEW_CLAUSE = re.compile(rf"(?i)({KEEP}|{LEAVE})\b")
_SELECTS = re.compile(
    rf"(?i)\b(only|except|without|records|data|entries|{LEAVE})\b"
    r"|^\W*(please |now )?(use|keep|look at|consider)\b"
)
_QUESTION = re.compile(rf"(?i)\W*({WH}|how|is|are|does|did|which|show|tell|list)\b(?! about)")
_WORD_PROBLEM = re.compile(r"(?i)\bm(ini|axi)mi[sz]|\bm(ini|axi)mum\b|\bhow (many|much|should)|\?")
_SOME_ROWS = re.compile(r"(?i)\b(\w+thing|\w+s|any|those) (with|where|whose|that)\b")
_OF_A_TABLE = re.compile(r"(?i)\b(rows?|columns?|filter|join|unpivot|resample)\b")


@dataclass
class Preparation:
    text: str
    """The message without the words that were used."""
    edits: list[Candidate] = field(default_factory=list)
    doubts: list[Gap] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.edits or self.doubts)

    @property
    def joined(self) -> list[str]:
        """The sheets that gained the columns of another."""
        return [each.step.origin for each in self.edits if isinstance(each.step, Join)]

    def change(self, problem: Problem) -> Change:
        """Its steps spare the rows that the problem's values name, such as the depot."""
        names = _named_rows(problem) if self and problem.started else []
        doubts = [doubt.model_copy(deep=True) for doubt in self.doubts]
        for option in (option for doubt in doubts for option in doubt.options):
            option.edits = [_sparing(edit, names) for edit in option.edits]
        return Change(edits=[_sparing(edit, names) for edit in self.edits], doubts=doubts)


def is_typed(text: str) -> bool:
    return text.lower().split()[:1] == [COMMAND]


def read_preparation(model: Model, text: str, files: Sequence[Sheet], problem: Problem) -> Preparation:
    """No request is made unless some clause names a step, from the sheets' own headers and cells."""
    try:
        words, pasted = split_message(text)
    except InputError:
        return Preparation(text)
    fresh = {sheet.origin: sheet for sheet in [*files, *pasted]}
    older = {origin: sheet for origin, sheet in problem.draft.given.items() if origin not in fresh}
    sheets = Sheets(older | fresh, problem.draft.steps, problem.draft.settled)
    spoken = _spoken_files(words, files)
    if is_typed(words):
        line = words.strip()[len(COMMAND) :].strip()
        return Preparation(text.replace(words, "", 1), [typed_step(line, sheets, spoken)])
    result = Preparation(text)
    # The sentences of a word problem name its table's cells too, as data and as rules.
    wary = bool(pasted and _WORD_PROBLEM.search(words))
    eager = not (_WORD_PROBLEM.search(words.rstrip("?")) or (problem.started and not problem.domain.tables))
    for sentence in sentences(words)[:MOST_SENTENCES] if sheets.given else []:
        own, spoken = spoken[: (count := sentence.count(THE_FILE))], spoken[count:]
        if (
            len(sentence) > LONGEST_SENTENCE
            or _QUESTION.match(sentence)
            or (not _OF_A_TABLE.search(sentence) and (wary or _is_for_others(sentence, problem)))
        ):
            continue
        reader = _Sentence(model, sentence.rstrip("?"), own, sheets, eager, partial(_is_a_saying, problem))
        if reader.read(result):
            sheets, result.text = reader.sheets, _replaced(result.text, reader.text, reader.left)
    return result


def _is_for_others(sentence: str, problem: Problem) -> bool:
    """ "Leeds serves only York" is a rule, and "Leeds to York cost 2" a change, though both name cells."""
    if not problem.started:
        return False
    # A filter would take the name out of one sheet, and leave it in the others.
    of_a_row = not re.search(rf"(?i)(^|, )(\w+ )?({KEEP})\b", sentence) and names_a_row(sentence, problem)
    said = not speaks_of_columns(problem.domain) and says_one(sentence, problem)
    return bool(said or of_a_row or changes_cells(sentence, problem))


def _is_a_saying(problem: Problem, clause: str, filters: bool) -> bool:
    """Of a log, "keep strength over 40 with age 28" is two sayings, and "skip age 3" a filter.

    Its cells are everyday words, so a clause that `filters` it must also ask for that.
    """
    if not problem.started or _OF_A_TABLE.search(clause):
        return False
    if problem.domain.declarations and quantities(clause):
        # "Drop protein to 16" moves a limit, and "drop anything with protein under 16" is a filter.
        return not _SOME_ROWS.search(clause)
    if _NEW_CLAUSE.match(clause):
        return not quantities(clause) and speaks_of_columns(problem.domain) and says_one(clause, problem)
    return _sets_a_value(problem.domain, clause) or (
        speaks_of_columns(problem.domain)
        and ((filters and not _SELECTS.search(clause)) or says_one(clause, problem))
    )


def looks_like_filters(problem: Problem, text: str) -> bool:
    """Whether some of the words may have passed for a filter while the domain was not yet known."""
    return (
        speaks_of_columns(problem.domain)
        or bool(problem.domain.declarations)
        or _sets_a_value(problem.domain, text)
        or any(_is_for_others(each, problem) for each in sentences(text)[:MOST_SENTENCES])
    )


def _sets_a_value(domain: Domain, text: str) -> bool:
    """ "Cycle 90 s" sets the value of that name, though a sheet has such a column too."""
    names = {name for table in domain.tables.values() for name in table.columns} & domain.parameters.keys()
    said = f" {' '.join(re.findall('[a-z]+', text.lower()))} "
    return any(f" {name.replace('_', ' ')} " in said for name in names) and bool(quantities(text))


@dataclass
class _Sentence:
    model: Model
    text: str
    files: list[str]
    sheets: Sheets
    eager: bool
    is_a_saying: Callable[[str, bool], bool]
    left: list[str] = field(default_factory=list)
    """The pieces that were not used."""

    def read(self, result: Preparation) -> bool:
        pieces, at, used = list(self._pieces()), 0, False
        while at < len(pieces):
            last, found = self._longest_run(pieces, at)
            clause = self.text[pieces[at][0] : pieces[last][1]]
            meant = found and not (
                self._in_a_list(clause, found[0]) or self.is_a_saying(clause, found[0].step.kind == "filter")
            )
            if meant and self._decide(clause, found, result):
                used = True
            else:
                self.left.append(clause)
            at = last + 1
        return used

    def _in_a_list(self, clause: str, edit: Candidate) -> bool:
        """Bare values select nothing where they go on from others, as in "call at Riga, Kiel and Oslo"."""
        sheet, step = self.sheets.given.get(edit.step.origin), edit.step
        if not (sheet and isinstance(step, Filter) and step.conditions[0].column in sheet.headers):
            return False
        at, own = sheet.headers.index(step.conditions[0].column), list(map(str, step.conditions[0].values))
        if Clause(clause).foreign(*own) or _NEW_CLAUSE.search(clause):
            return False
        before = f" {' '.join(self.left[-1:]).lower()} "
        cells = {str(row[at]).lower() for row in sheet.rows if isinstance(row[at], str)}
        return any(f" {cell} " in before for cell in cells) or bool(own[1:] and " then " in clause)

    def _pieces(self) -> Iterator[tuple[int, int]]:
        dashes = [
            each for each in _DASH.finditer(self.text) if not _ARITHMETIC.search(self.text[: each.start()])
        ]
        start = 0
        for cut in sorted([*_CUT.finditer(self.text), *dashes], key=lambda each: each.start()):
            if cut.start() > start:
                yield start, cut.start()
            start = cut.end()
        yield start, len(self.text)

    def _longest_run(self, pieces: list[tuple[int, int]], first: int) -> tuple[int, list[Candidate]]:
        """The most pieces from `first` on that make one step, where the pieces at both ends add to it."""
        best: tuple[int, list[Candidate]] = first, []
        for last in range(first, min(first + MOST_PIECES, len(pieces))):
            if last > first and _NEW_CLAUSE.match(self.text, pieces[last][0]):
                break
            found = self._candidates(pieces[first][0], pieces[last][1])
            if found and found == best[1]:
                repeats = not Clause(self.text[slice(*pieces[last])]).foreign(*self._words_of(found[0]))
                best = (last, found) if repeats else best
            elif found and not (best[1] and _kind(best[1][0]) != _kind(found[0])):
                later = self._candidates(pieces[first + 1][0], pieces[last][1]) if last > first else []
                if best[1] or later != found:
                    best = last, found
        return (first, []) if best[1] and self._cut_short(pieces, first, best[0]) else best

    def _cut_short(self, pieces: list[tuple[int, int]], first: int, last: int) -> bool:
        """Whether a list of values goes on in the next piece, as in "keep north and south apart"."""
        start, end = pieces[first][0], pieces[last][1]
        if not (more := re.match(r" and \w+", self.text[end:])):
            return False
        runs = [self._candidates(start, stop)[:1] for stop in (end, end + more.end())]
        steps = [each.step for run in runs for each in run if isinstance(each.step, Filter)]
        return (
            len(steps) == 2 and steps[0] != steps[1] and len(steps[0].conditions) == len(steps[1].conditions)
        )

    def _words_of(self, edit: Candidate) -> list[str]:
        other = self.sheets.given[edit.step.other] if isinstance(edit.step, Join) else None
        return [label(edit), *([other.origin, *other.headers] if other else [])]

    def _candidates(self, start: int, end: int) -> list[Candidate]:
        files = self.files[self.text.count(THE_FILE, 0, start) : self.text.count(THE_FILE, 0, end)]
        return self.sheets.candidates(
            self.text[start:end], [each for each in files if each], eager=self.eager
        )

    def _decide(self, clause: str, found: list[Candidate], result: Preparation) -> bool:
        if any(each in result.edits for each in found):
            return True
        several = len({each.step.origin for each in found}) > 1
        offers = {label(each) + f" in {each.step.origin}" * several: each for each in found}
        kinds = {f"{_kind(each)}: {name}": name for name, each in offers.items()}
        # Words that the step has no use for may make a rule of it, as in "only chilled orders need ice".
        whole = found[0].step.kind != "filter" or self.sheets.candidates(clause, [], eager=True, typed=True)
        refusals = [REMARK] if whole else [RULE, REMARK]
        if (answer := choose(self.model, "preparation", self.text, clause, list(kinds), refusals)) is None:
            return False
        chosen = kinds[answer]
        rivals = {name: each for name, each in offers.items() if _kind(each) == _kind(offers[chosen])}
        everything = isinstance(offers[chosen], DropStep) and re.search(
            r"(?i)\b(all|every\w*|filters)\b", clause
        )
        if (len(rivals) > 1 and not everything) or not whole:
            result.doubts.append(_which(clause, rivals, chosen))
            return True
        for edit in rivals.values():
            result.edits.append(edit)
            self.sheets = self.sheets.after(edit)
        return True


def _kind(edit: Candidate) -> str:
    """The word by which a small model chooses. Between steps of one kind, it could only guess."""
    if isinstance(edit, DropStep):
        return "undo"
    return "exclusion" if isinstance(edit.step, Filter) and not edit.step.keep else _KINDS[edit.step.kind]


def _which(clause: str, rivals: dict[str, Candidate], suggested: str) -> Gap:
    about = f"step: {clause}"
    edits: dict[str, Edit] = {**rivals, NOT_THAT: Remark(kind="unused", text=f"“{clause}”")}
    options = [
        Option(label=name, edits=[edit, Settle(about=about, answer=name)]) for name, edit in edits.items()
    ]
    text = f"What do you mean by “{clause}”?"
    return Gap(about=about, kind="ambiguous", text=text, options=options, suggested=suggested)


def _spoken_files(words: str, files: Sequence[Sheet]) -> list[str]:
    """An origin for each "the file". Files that the words name are read last, in the order of the words."""
    origins = list(
        {sheet.origin.partition(", sheet ")[0]: sheet.origin for sheet in reversed(files)}.values()
    )[::-1]
    count = words.count(THE_FILE)
    return ([""] * count + origins)[-count:] if count else []


def _replaced(text: str, sentence: str, left: list[str]) -> str:
    before, _, after = text.partition(sentence)
    if any(Clause(piece).foreign("no") for piece in left):
        return before + ", ".join(left) + after
    return (before + after.lstrip(".!? ")).strip(" \n")


def _named_rows(problem: Problem) -> list[str]:
    given = problem.readable.instance.parameters if problem.readable else {}
    specs = {name: spec for name, spec in problem.domain.parameters.items() if spec.row_of}
    names = [str(given[name].value) for name in specs if name in given]
    return list(dict.fromkeys([*names, *(spec.label.split()[-1] for spec in specs.values())]))


def _sparing(edit: Edit, names: list[str]) -> Edit:
    if isinstance(edit, AddStep) and isinstance(edit.step, Filter | Join):
        return AddStep(step=edit.step.model_copy(update={"spared": names}))
    return edit
