"""What must be asked before a log can give a policy, and the names that sayings may use."""

from collections.abc import Mapping, Sequence

from ontology import rule_forms
from ontology.classes.offline.problem import FORMS, LOG, OUTCOMES, POLICY, ROLES, SITES, STATES, VOCABULARY
from ontology.classes.offline.roles import Roles
from ontology.classes.offline.scales import COLUMNS
from ontology.classes.offline.schema import log_of, schema
from ontology.classes.offline.shapes import last_that_matters
from ontology.classes.shared import doubts
from ontology.classes.shared.records import is_numeric, own_columns
from ontology.edits import AddRule
from ontology.errors import InputError
from ontology.gaps import Option, Review
from ontology.instance import Instance, Rule
from ontology.phrasing import listed

MOST_OPTIONS, MOST_WORDS = 8, 200


def review(review: Review) -> None:
    instance = review.instance
    if log := log_of(instance):
        try:
            roles = Roles(log, instance.rules)
        except InputError:
            doubts.unreadable_rules(review, lambda each: Roles(log, each.rules))
            if review.gaps:
                return
            raise
        if _asks(review, roles):
            return
    elif POLICY in instance.tables:
        for name in VOCABULARY.parameters:
            doubts.set_aside(review, name, f"the {name.replace('_', ' ')}: the policy is already learned")
    else:
        text = (
            "Where is the log? Give me a file (CSV, TSV or Excel) with a row for each decision: the state, "
            "the "
            "action, and the reward or cost. A policy that I saved will do too."
        )
        doubts.ask(review, LOG, "missing", text)
        return
    try:
        problem = schema(instance)
    except InputError as error:
        needed = [rule for rule in instance.rules if rule_forms.read(rule, FORMS).form in ROLES]
        doubts.unreadable_rules(
            review, lambda each: schema(each.model_copy(update={"rules": needed + each.rules}))
        )
        if not review.gaps:  # a question, since naming another column may be the cure
            doubts.ask(review, LOG, "contradictory", str(error))
        return
    review.assumptions += problem.assumptions
    review.unused += problem.unused


def _option(label: str, **headers: Sequence[str]) -> Option:
    texts = [rule_forms.written(FORMS[role], names) for role, names in headers.items() if names]
    return Option(label=label, edits=[AddRule(rule=Rule(name=text, text=text)) for text in texts])


def _asks(review: Review, roles: Roles) -> bool:
    """For the first role that no column has."""
    if not roles["action"]:
        about, likely = "action", roles.likely_actions() or _shaped_like_an_action(roles)
        text = (
            "Which column holds the action that was taken? A policy is learned only from decisions that "
            "varied."
        )
        options = [_option(each, action=[each]) for each in dict.fromkeys(likely + roles.free)]
    elif not roles["reward"] + roles["cost"]:
        about, (rewards, costs) = "reward", roles.likely_outcomes()
        rewards, costs = (rewards, costs) if rewards + costs else roles.sounding_outcomes()
        text, likely = "Which column holds the reward or the cost of each step?", rewards + costs
        net = " less ".join(listed(each) for each in (rewards, costs) if each)
        options = [_option(net, reward=rewards, cost=costs)] * bool(likely)
        for each in (each for each in reversed(roles.free) if is_numeric(roles.table, each)):
            options += [_option(f"more {each}", reward=[each]), _option(f"less {each}", cost=[each])]
    elif not roles["state"]:
        about, likely = "state", roles.likely_states()
        text = "Which columns make up the state? Name only what was known when the action was chosen."
        options = [_option(listed(likely, 20), state=likely)] * bool(likely)
        options += [_option(each, state=[each]) for each in roles.free if [each] != likely]
    else:
        return False
    doubts.ask(
        review, about, "ambiguous" if likely else "missing", text, options[:MOST_OPTIONS], bool(likely)
    )
    return True


def _shaped_like_an_action(roles: Roles) -> list[str]:
    """A log has the state before the action, so some other column must be left for the state."""
    state, *rest = [*roles["state"][:1], *roles.likely_states()] or [""]
    outcomes = roles["reward"] + roles["cost"]
    return (
        last_that_matters(roles.table, state, rest, outcomes[0])
        if outcomes
        else rest[-1:] * bool(roles["state"])
    )


def things(instance: Instance) -> Mapping[str, Sequence[str]]:
    """The words of today's possible states, of the sites and of the policy's actions.

    Also the columns that may be a state, the action or an outcome, with the likeliest first.
    """
    try:
        if log := log_of(instance):
            table, roles = log, Roles(log, instance.rules)
            held = {
                STATES: roles["state"] or roles.likely_states(),
                SITES: roles["site"],
                POLICY: roles["action"] or roles.free,
            }
            placing = roles["episode"] + roles["site"] + roles["time"]
            numbers = [each for each in roles.keys if is_numeric(log, each) and each not in placing]
            columns = {
                STATES: sorted(held[STATES], key=lambda each: each not in numbers) + roles.free,
                POLICY: roles["action"] + roles.free + roles["state"] * ("state" in roles.guessed),
                SITES: roles["site"],
                OUTCOMES: [each for each in numbers if each not in roles["action"] + roles["next"]],
            }
        elif POLICY in instance.tables:
            table = instance.tables[POLICY]
            held = {STATES: [header for header, key in own_columns(table).items() if key not in COLUMNS]}
            columns = {LOG: held[STATES], STATES: held[STATES]}
        else:
            return {}
    except InputError:
        return {}
    keys, found = own_columns(table), {f"{kind}.*": headers for kind, headers in columns.items()}
    for kind in (STATES, SITES, POLICY):
        cells = dict.fromkeys(cell for header in held.get(kind, ()) for cell in table.columns[keys[header]])
        found[kind] = [cell for cell in cells if isinstance(cell, str)][:MOST_WORDS]
    return found
