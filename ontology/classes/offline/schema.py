"""From an instance to its numbered log, or to the saved policy that stands in for one."""

import statistics
from collections import Counter
from dataclasses import replace

from ontology import rule_forms
from ontology.classes.offline import wording
from ontology.classes.offline.episodes import Episodes, Reader
from ontology.classes.offline.problem import (
    AS_LOGGED,
    BY_RULE,
    ENDED,
    FORMS,
    LEARNED,
    LOG,
    MOST_ROWS,
    MOST_SITES,
    NEW_SITE,
    POLICY,
    TODAY,
    VOCABULARY,
    OfflineProblem,
)
from ontology.classes.offline.roles import Roles
from ontology.classes.offline.scales import COLUMNS, Scale
from ontology.classes.offline.steps import Numbered, numbered
from ontology.classes.offline.today import barred, situations, stated
from ontology.classes.shared.logs import never_moved
from ontology.classes.shared.names import label, labels, repeats
from ontology.classes.shared.records import among, own_columns
from ontology.classes.shared.values import parameter, whole
from ontology.errors import InputError
from ontology.instance import Cell, Instance, Table
from ontology.naming import remedy
from ontology.phrasing import counted, listed, number
from ontology.plan import Row

DISCOUNT, LONGEST_VIEW, CAUTION, LEAST_TRIES, HELD_OUT = 0.95, 0.999, 1, 5, 40
UNNAMED = "the new site"


def log_of(instance: Instance) -> Table | None:
    """None beside a saved policy, unless a sheet has more than today's states."""
    log, policy = instance.tables.get(LOG), instance.tables.get(POLICY)
    if log and len(log) > MOST_ROWS:
        raise InputError(f"{log.origin or 'The log'} has {len(log):,} rows. Give at most {MOST_ROWS:,}.")
    return None if log and policy and not {"action", "reward", "cost"} & {*Roles(log, []).guessed} else log


def schema(instance: Instance) -> OfflineProblem:
    for given, known in (
        (instance.parameters, VOCABULARY.parameters),
        (instance.tables, (LOG, NEW_SITE, TODAY, POLICY)),
    ):
        for name in (name for name in given if name not in known):
            raise InputError(f'"{name}" has no part in a policy from logs. {remedy(name, known)}')
    if log := log_of(instance):
        problem = _logged(instance, Roles(log, instance.rules))
    elif POLICY in instance.tables:
        problem = _saved(instance, instance.tables[POLICY])
    else:
        raise InputError(f'There is no log. Give a table "{LOG}" with a row for each decision.')
    forbidden, clauses = barred(instance.rules, problem)
    return replace(problem, barred=forbidden, clauses=clauses)


def _logged(instance: Instance, roles: Roles) -> OfflineProblem:
    for role in (each for each in ("action", "reward", "state") if not roles[each]):
        if role != "reward" or not roles["cost"]:
            raise InputError(f'No column is the {role}. Add a rule such as: {role} "{[*roles.keys][-1]}".')
    forms = {rule_forms.read(rule, FORMS).form for rule in instance.rules}
    others = [instance.tables[name] for name in (NEW_SITE, TODAY) if name in instance.tables]
    more = [each for each in others if among(roles["action"][0], own_columns(each))]
    found = Episodes()
    for table in [roles.table, *more]:
        Reader(table, roles, found).read(
            table.origin or ("the log" if table is roles.table else UNNAMED), "ends" in forms
        )
    if not found.runs:
        raise InputError(f"No row of {roles.table.origin or 'the log'} has a state, an action and a reward.")
    sites = Scale.of([*roles["site"], "site"][0], [name for name, _ in found.runs])
    if len(sites.levels) > MOST_SITES:
        raise InputError(
            f'"{sites.header}" has {len(sites.levels):,} sites, and {MOST_SITES} is the most. '
            "Keep fewer, or say that this column is the episode."
        )
    bands, share = parameter(instance, "bands"), _within(instance, "held_out", HELD_OUT, 10, 70) / 100
    log = numbered(
        found, roles, sites, None if bands is None else whole(bands, "bands", 2), share, instance.config.seed
    )
    values, unused = stated(instance.rules, log.scales, sites)
    sheets = [each for each in others if each not in more]
    named = values.pop(sites.header, found.runs[-1][0] if more else None)
    sites, target, notes = _target(sites, log, named, "new" in forms)
    name = sites.levels[target] if target is not None else sites.levels[0] * (not sites.levels[1:])
    if not (values or sheets) and (latest := found.latest.get(str(name))):
        values = dict(zip(roles["state"], latest, strict=True))
        notes.append("Today's state is the one that the log ends in")
    outcomes, spare = roles["reward"] + roles["cost"], roles.free + roles["ignored"]
    unused += [f"column{'s' * bool(spare[1:])} {listed(spare, 30)}"] * bool(spare)
    unused += [f"{each.origin}: today's states come from {sheets[0].origin}" for each in sheets[1:]]
    unused += ["the saved policy: with a log, it is learned again"] * (POLICY in instance.tables)
    return OfflineProblem(
        origin=roles.table.origin,
        scales=log.scales,
        actions=log.actions,
        today=situations(values, next(iter(sheets), None), [sites] * (target is None) + log.scales),
        assumptions=[*_reading(roles, log), *found.assumptions, *notes],
        unused=[*dict.fromkeys(found.unused), *unused],
        states=log.states,
        steps=log.steps,
        sites=sites,
        target=target,
        outcome=" less ".join(listed(each) for each in (roles["reward"], roles["cost"]) if each),
        costs=not roles["reward"],
        unit=roles.table.units.get(roles.keys[outcomes[0]], ""),
        discount=_discount(instance),
        caution=_within(instance, "caution", CAUTION, 0, 10),
        least_tries=whole(_within(instance, "least_tries", LEAST_TRIES, 1, MOST_ROWS), "least_tries"),
        stuck="" if log.actions.levels[1:] else never_moved(roles.table, log.actions.header),
    )


def _target(sites: Scale, log: Numbered, named: Cell, new: bool) -> tuple[Scale, int | None, list[str]]:
    if named is not None:
        if (at := sites.place(named)) is None:
            raise InputError(
                f'"{label(named)}" is not a site in the log. {remedy(label(named), sites.words)} '
                "For one with no log yet, ask for a new site."
            )
        return sites, at, []
    sizes = Counter(step.site for step in log.steps)
    (least, size), *rest = sorted(sizes.items(), key=lambda each: each[1])
    if rest and size <= rest[0][1] / 2 and (new or 3 * size <= statistics.median(sizes.values())):
        return (
            sites,
            least,
            [f"The policy is for {wording.site(sites, least)}, which has by far the shortest log"],
        )
    if rest and new:
        return (
            Scale(sites.header, [*sites.levels, UNNAMED]),
            len(sizes),
            ["The new site has no log of its own yet"],
        )
    return sites, None if rest else 0, []


def _reading(roles: Roles, log: Numbered) -> list[str]:
    """What was assumed in reading the log."""
    guesses = [f"{listed(roles[role])} as the {wording.ROLES[role]}" for role in roles.guessed]
    found = [f"By their headers and cells, I take {'; '.join(guesses)}"] * bool(guesses)
    if len(roles["next"]) < len(roles["state"]):
        found.append("The next state is that of the episode's next row")
    if log.finals:
        found.append(
            f"Nothing follows {listed([wording.state(each) for each in log.finals], 3)}, as in the log"
        )
    elif not any(step.after == ENDED for step in log.steps):
        found.append("The process goes on after an episode's last row")
    if log.cut:
        found.append(
            "There are few episodes, so stretches of them count as episodes, and any state as a start"
        )
    if log.actions.lows:
        found.append(
            f"{log.actions.header} goes in {len(log.actions.levels)} bands, each named by its middle"
        )
    if banded := [
        f"{each.header} in {counted(len(each.levels), 'band')}" for each in log.scales if each.lows
    ]:
        found.append(f"States are told apart with {listed(banded)}")
    return [*found, "The state holds all that the logged actions were chosen by and that bears on the result"]


def _within(instance: Instance, name: str, usual: float, least: float, most: float) -> float:
    if (value := parameter(instance, name)) is not None and not least <= value <= most:
        raise InputError(f"{name}: {number(value)} is out of range. Give from {least} to {most:,}.")
    return usual if value is None else value


def _discount(instance: Instance) -> float:
    """A small percentage is a rate of interest."""
    if "discount" in instance.parameters and instance.parameters["discount"].unit == "%":
        share = _within(instance, "discount", DISCOUNT, 0, 100) / 100
        return min(share if share >= 0.5 else 1 / (1 + share), LONGEST_VIEW)
    return min(_within(instance, "discount", DISCOUNT, 0, 1), LONGEST_VIEW)


def _saved(instance: Instance, table: Table) -> OfflineProblem:
    keys = {header: key for header, key in own_columns(table).items() if key not in COLUMNS}
    if not keys or not {"action", "grounds"} <= table.columns.keys():
        raise InputError(
            f"{table.origin or 'The policy'} needs columns for the state, the action and the grounds."
        )
    scales = [Scale.saved(header, table.columns[key]) for header, key in keys.items()]
    done, rows = labels(table, "action"), list[Row]()
    numeric = all(text.removeprefix("-").replace(".", "", 1).isdecimal() for text in done)
    actions = Scale.of("the action", [float(text) if numeric else text for text in done])
    for at, grounds in enumerate(labels(table, "grounds")):
        rows.append({each.column: each.level(table.columns[keys[each.header]][at]) for each in scales})
        if None in rows[-1].values() or not done[at] or grounds not in (LEARNED, AS_LOGGED, BY_RULE):
            raise InputError(
                f'{table.place(at)} needs a state, an action, and "{LEARNED}", "{AS_LOGGED}" or "{BY_RULE}".'
            )
    for first, second, *_ in repeats([str(row) for row in rows]):
        raise InputError(f"{table.place(first)} and {table.place(second)} are for one state. Remove one.")
    for row, action, grounds in zip(rows, done, labels(table, "grounds"), strict=True):
        row |= {"action": actions.level(action), "grounds": grounds}
    values, unused = stated(instance.rules, scales, None)
    sheet = next((instance.tables[name] for name in (TODAY, LOG) if name in instance.tables), None)
    return OfflineProblem(
        table.origin, scales, actions, situations(values, sheet, scales), [], unused, saved=rows
    )
