"""The rules that routing takes: reading them, writing them, and saying them in plain words."""

import json
import re
from collections.abc import Sequence

from ontology.classes.routing import names
from ontology.classes.routing.problem import Condition, Form, RoutingProblem
from ontology.classes.routing.wording import Wording
from ontology.errors import InputError
from ontology.instance import Rule
from ontology.phrasing import listed, number, plural

_NAME = r'"(?:[^"\\]|\\.)*"'
_NAMES = rf"{_NAME}(?:\s*,\s*{_NAME})*"
_BLANKS = {
    "STOPS": rf"(?P<stops>{_NAMES})",
    "STOP": rf"(?P<stops>{_NAME})",
    "OTHER": rf"(?P<other>{_NAME})",
    "VEHICLES": rf"(?P<vehicles>{_NAMES})",
    "NUMBER": r"(?P<most>\d{1,12}(?:\.\d+)?)",
}
FORMS: dict[Form, str] = {
    "on": "STOPS on VEHICLES",
    "not_on": "STOPS not on VEHICLES",
    "with": "STOP with OTHER",
    "not_with": "STOP not with OTHER",
    "before": "STOP before OTHER",
    "serve": "serve STOPS",
    "use": "use VEHICLES",
    "do_not_use": "do not use VEHICLES",
    "vehicles": "vehicles at most NUMBER",
    "distance": "distance at most NUMBER km",
    "duration": "duration at most NUMBER min",
}
TOTALS = ("vehicles", "distance", "duration")


def written(form: Form, stops: Sequence[str] = (), vehicles: Sequence[str] = (), most: float = 0) -> str:
    """A rule's text. A standard file has no units, and there km and min mean its own."""
    quoted = [json.dumps(name, ensure_ascii=False) for name in stops]
    filled = {
        "STOPS": ", ".join(quoted),
        "STOP": "".join(quoted[:1]),
        "OTHER": "".join(quoted[1:2]),
        "VEHICLES": ", ".join(json.dumps(name, ensure_ascii=False) for name in vehicles),
        "NUMBER": number(most, 6).replace(",", "") if most >= 1 else f"{most:.6f}",
    }
    return " ".join(filled.get(word, word) for word in FORMS[form].split())


def read_rule(rule: Rule, problem: RoutingProblem) -> Condition:
    for form, shape in FORMS.items():
        pattern = r"\s+".join(_BLANKS.get(word, word) for word in shape.split())
        if match := re.fullmatch(pattern, rule.text.strip()):
            return _condition(rule, form, match.groupdict(), problem)
    raise InputError(
        f'Rule "{rule.name}": routing cannot read "{rule.text[:80]}". '
        f"Write it, with each name in double quotes, as one of: {'; '.join(FORMS.values())}."
    )


def _condition(rule: Rule, form: Form, parts: dict[str, str], problem: RoutingProblem) -> Condition:
    fleet = [vehicle.name for vehicle in problem.vehicles]
    said = ",".join(parts[part] for part in ("stops", "other") if part in parts)
    stops = _found(rule, said, [stop.name for stop in problem.stops], "stop")
    if "other" in parts and len(stops) < 2:
        raise InputError(f'Rule "{rule.name}" names the same stop twice. Name two stops.')
    if form == "distance" and not problem.travel.has_distance:
        raise InputError(f'Rule "{rule.name}" limits distance, which is not known. Add a distances table.')
    vehicles = _found(rule, parts.get("vehicles", ""), fleet, problem.units.vehicle)
    return Condition(
        **dict(rule),
        form=form,
        stops=stops,
        vehicles=[fleet[at] for at in vehicles],
        most=float(parts.get("most", 0)),
    )


def _found(rule: Rule, said: str, known: Sequence[str], noun: str) -> list[int]:
    try:
        wanted = json.loads(f"[{said}]")
    except ValueError as error:
        raise InputError(f'Rule "{rule.name}" has a name that cannot be read ({error}).') from None
    found = []
    for name in wanted:
        if (at := names.find(name, known)) is None:
            raise InputError(f'Rule "{rule.name}" names "{name}", which is not a {noun} here. Drop the rule.')
        found.append(at)
    return list(dict.fromkeys(found))


def spoken(rule: Condition, problem: RoutingProblem) -> str:
    """As a clause: "Mill Road goes on van 2"."""
    words, noun = Wording(problem.units), problem.units.vehicle
    each = [words.stop(problem.stops[index].name) for index in rule.stops]
    stops, several = listed(each, 3), len(each) > 1
    match rule.form:
        case "on":
            return f"{stops} {'go' if several else 'goes'} on {listed(rule.vehicles, 3, 'or')}"
        case "not_on":
            return f"{stops} {'do' if several else 'does'} not go on {listed(rule.vehicles, 3, 'or')}"
        case "with":
            return f"{stops} go on the same {noun}"
        case "not_with":
            return f"{stops} go on different {plural(noun)}"
        case "before":
            return f"{each[0]} comes before {each[1]} on the same {noun}"
        case "serve":
            return f"{stops} {'are' if several else 'is'} served"
        case "use" | "do_not_use":
            verb = "are" if len(rule.vehicles) > 1 else "is"
            return f"{listed(rule.vehicles, 3)} {verb}{' not' * (rule.form != 'use')} used"
        case "vehicles":
            return f"the plan uses at most {words.vehicles(int(rule.most))}"
        case "distance":
            return f"the total distance is at most {words.distance(rule.most)}"
        case "duration":
            return f"the total time is at most {words.duration(rule.most)}"
