"""A gap as data, with where in a draft its answer goes."""

import json

from agent.api.results import OpenGap
from ontology.domain import Domain
from ontology.gaps import Gap
from ontology.instance import Instance
from ontology.phrasing import CLOCK, listed
from solvers import registry


def opened(gap: Gap, instance: Instance) -> OpenGap:
    options = [option.label for option in gap.options]
    domain = registry.domains().get(instance.domain or "")
    ways = _with_data(gap, domain) if domain else []
    if not ways and (gap.kind != "ambiguous" or not options):
        algebra = registry.problem_class(instance.problem_class).takes_algebra
        ways.append(
            f"add or correct the {'line of `model`' if algebra else 'rule'}, value or cell in question"
        )
    if options:
        ways.append(f"set answers[{_quoted(gap.about)}] to {listed(list(map(_quoted, options)), 12, 'or')}")
    how = f"In the draft, {', or '.join(ways)}."
    return OpenGap(**gap.model_dump(exclude={"options"}), options=options, how=how)


def value_keys(gap: Gap, domain: Domain) -> list[str]:
    """Those that the gap is about: one, or one for each measure, as with a capacity."""
    about = gap.about.partition(" = ")[0]
    return [key for key in domain.parameters if about in (key, key.rpartition(".")[0])]


def _with_data(gap: Gap, domain: Domain) -> list[str]:
    table, _, column = gap.about.partition(".")
    if gap.about in domain.tables:
        return [f"give tables[{_quoted(table)}]"]
    if keys := value_keys(gap, domain):
        return [f"set {listed([_value(key, domain) for key in keys], 12, 'or')}"]
    if table in domain.tables and column in domain.tables[table].columns and gap.kind == "missing":
        return [f"add that to tables[{_quoted(table)}], or name its header in columns[{_quoted(table)}]"]
    return []


def _value(key: str, domain: Domain) -> str:
    unit = domain.parameters[key].unit
    return f"values[{_quoted(key)}]" + f" ({'HH:MM' if unit == CLOCK else unit})" * bool(unit)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
