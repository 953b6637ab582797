"""A dispatcher's files and values, taken the way a conversation takes them, with no model."""

from dataclasses import dataclass, replace

from agent.assignments import as_edit
from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddRule, AddSheet, SetStart, Start
from ontology.instance import Config, Rule, StartingPlan
from ontology.tables import read_file
from solvers.routing import ROUTING

PLAIN = ("travel.speed=60 km/h", "travel.detour=1")


@dataclass(frozen=True)
class Desk:
    """Each method that changes something gives a new desk."""

    folder: object
    conversation: Problem

    @classmethod
    def at(cls, folder):
        return cls(folder, Problem([Change(edits=[Start(domain="delivery")])])).set(*PLAIN)

    def edit(self, *edits):
        return replace(self, conversation=self.conversation.after(Change(edits=list(edits))))

    def add(self, **files):
        for name, text in files.items():
            (self.folder / f"{name}.csv").write_text("\n".join(line.strip() for line in text.splitlines()))
        sheets = (sheet for name in files for sheet in read_file(self.folder / f"{name}.csv"))
        return self.edit(*(AddSheet(sheet=sheet) for sheet in sheets))

    def set(self, *assignments):
        return self.edit(*(as_edit(each, self.conversation) for each in assignments))

    def rule(self, *texts, penalty=None):
        return self.edit(*(AddRule(rule=Rule(name=text, text=text, penalty=penalty)) for text in texts))

    def answer(self, label):
        return self.edit(*self.conversation.gaps[0].edits_of(label))

    def running(self, plan, now):
        return self.edit(SetStart(start=StartingPlan(tables=plan.tables))).set(f"now={now}")

    @property
    def review(self):
        return self.conversation.review

    @property
    def asked(self):
        return [gap.about for gap in self.review.gaps]

    @property
    def instance(self):
        assert not self.review.gaps
        return self.review.instance.model_copy(update={"config": Config(effort=0.2)})

    @property
    def problem(self):
        return ROUTING.schema(self.instance)

    @property
    def reading(self):
        return " | ".join(ROUTING.read_back(self.problem))

    def plan(self):
        """Checked, and with everything that is made of a plan made once."""
        instance, problem = self.instance, self.problem
        start = instance.start_tables
        plan = ROUTING.hooks.plans.solve_from(problem, instance.config, start)
        assert ROUTING.check(problem, plan) == []
        assert ROUTING.read_back(problem) and ROUTING.facts(problem, plan)
        assert ROUTING.sheets(problem, plan).keys() == routes(plan).keys()
        assert ROUTING.picture(problem, plan) or not plan.exists
        assert ROUTING.hooks.requirements.slack(instance, problem, plan)
        return plan

    def told(self, plan):
        return " ".join(fact.text for fact in ROUTING.facts(self.problem, plan))

    def priced(self, **own):
        """What the checker says of routes such as van_1="A B | C", where the bar is a reload."""
        visits = [
            {"vehicle": vehicle.replace("_", " "), "stop": stop, "trip": number}
            for vehicle, route in own.items()
            for number, trip in enumerate(route.split("|"), 1)
            for stop in trip.split()
        ]
        return " ".join(
            ROUTING.check(self.problem, ROUTING.hooks.plans.price(self.problem, {"visits": visits}))
        )


def routes(plan):
    """As {"van 1": "A B | C"}."""
    found, trips = {}, {}
    for row in plan.tables.get("visits", []):
        name = row["vehicle"]
        reloaded = trips.setdefault(name, row.get("trip")) != row.get("trip")
        found[name], trips[name] = (
            f"{found.get(name, '')}{' |' * reloaded} {row['stop']}".strip(),
            row.get("trip"),
        )
    return found


def reasons(plan):
    return {row["stop"]: row["reason"] for row in plan.tables["unserved"]}
