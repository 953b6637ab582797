"""/prepare: the same steps with no model. A line must have exactly one reading."""

from collections.abc import Sequence

from agent.formulator.preparation.candidates import Candidate, Sheets, label
from ontology.edits import DropStep
from ontology.errors import InputError
from ontology.phrasing import listed

COMMAND = "/prepare"
FORMS = {
    "keep": "keep Day = Tuesday",
    "skip": "skip Weight > 20 kg",
    "derive": "derive margin = price - cost",
    "join": "join customers.csv on Customer ID",
    "unpivot": "unpivot Jan to Dec into month and demand",
    "resample": "resample Demand by week, sum",
    "lag": "lag Demand by 1 day",
    "remove": "remove 1",
}
_KINDS = {"keep": "filter", "skip": "filter"}


def typed_step(line: str, sheets: Sheets, files: Sequence[str]) -> Candidate:
    verb, _, rest = line.strip().partition(" ")
    if (verb := verb.lower()) not in FORMS or not rest:
        raise InputError(f"Write {COMMAND} and one of: {'; '.join(FORMS.values())}.")
    if not sheets.given:
        raise InputError("There is no table to prepare. Hand over a file first.")
    if verb == "remove":
        numbered = {str(number): step for number, step in enumerate(sheets.steps, 1)}
        if rest.strip() not in numbered:
            raise InputError(f'There is no step "{rest}". {COMMAND} alone lists them.')
        return DropStep(step=numbered[rest.strip()])
    words = f"{'only' if verb == 'keep' else verb} {rest}"
    found = sheets.candidates(words, files, eager=False, typed=True)
    found = [each for each in found if each.step.kind == _KINDS.get(verb, verb)]
    if len(found) > 1:
        readings = listed([f"{label(each)} ({each.step.origin})" for each in found], word="or")
        raise InputError(f'"{line}" could mean: {readings}. Say which.')
    if not found:
        headers = "; ".join(
            f"{each.sheet.origin} has {listed(each.sheet.headers, 12)}" for each in sheets.lexicons
        )
        raise InputError(f'I cannot read "{line}". Write it as {COMMAND} {FORMS[verb]}. {headers}.')
    return found[0]
