"""A network's amounts, demands and rules in words."""

from ontology.classes.network.problem import Cap, Demand, NetworkProblem
from ontology.classes.shared.rules import Condition
from ontology.classes.shared.values import amount
from ontology.phrasing import listed, number


class Wording:
    def __init__(self, problem: NetworkProblem) -> None:
        self._problem = problem
        self.site, self.customer, self.product, self.lane = (
            problem.nouns.get(each, each) for each in ("site", "customer", "product", "lane")
        )
        self.objective = "the total cost" if problem.priced else "the haulage"

    def amount(self, value: float, unit: str | None = None) -> str:
        return amount(value, (self._problem.unit if unit is None else unit) or "unit")

    def money(self, value: float) -> str:
        return amount(value, self._problem.currency)

    def period(self, period: int) -> str:
        name = self._problem.periods[period]
        return f"period {name}" if name.isdigit() else name

    def when(self, period: int) -> str:
        """ " in March", or nothing where there are no periods."""
        return f" in {self.period(period)}" if self._problem.periods[period] else ""

    def demand(self, each: Demand) -> str:
        """As "Leeds for flour in March"."""
        when = self.when(each.last) if each.first == each.last else f" by {self.period(each.last)}"
        return f"{each.place}{f' for {each.product}' * bool(each.product)}{when}"

    def cap(self, cap: Cap) -> str:
        each = " in a period" * (len(self._problem.periods) > 1)
        return f"{cap.subject} at most {self.amount(cap.most, cap.unit)}{each}"

    def rule(self, rule: Condition) -> str:
        first, second = (listed(names) for names in [*rule.names, [], []][:2])
        several = bool(rule.names) and len(rule.names[0]) > 1
        are, s = ("are", "") if several else ("is", "s")
        size = self.amount(rule.numbers[0]) if rule.numbers else ""
        size += " over all the periods" * (len(self._problem.periods) > 1)
        return {
            "close": f"{first} {are} closed",
            "open": f"{first} {are} open",
            "no_lane": f"nothing goes from {first} to {second}",
            "no_mode": f"nothing goes by {first}",
            "at_least": f"{first} send{s} at least {size} to {second}",
            "at_most": f"{first} send{s} at most {size} to {second}",
            "sends_at_most": f"{first} send{s} at most {size}",
            "only_to": f"{first} send{s} only to {second}",
            "only_from": f"{first} {are} supplied only from {second}",
            "exclusive": f"{first} sends only to {second}, which has no other source",
            "only_goods": f"{first} send{s} only {second}",
            "not_goods": f"{first} send{s} no {second}",
            "one_source": f"{first} {'each have' if several else 'has'} a single source",
            "one_source_each": f"each {self.customer} has a single source",
            "one_outlet": f"{first} {'each ' * several}send{s} to one place only",
            "one_product": f"{first} {'each ' * several}send{s} one {self.product} only",
            "one_product_each": f"each plant sends one {self.product} only",
        }[rule.form]

    def priority(self, rank: float) -> str:
        return f"priority {number(rank)}"
