"""What each tool does in its worker."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from agent.api.asking import NO_PLAN, Decided
from agent.api.draft import Changes, Draft
from agent.api.posed import Posed, as_instance
from agent.api.results import Answer, Checked, NeedsInput, Outcome
from agent.scenarios import fingerprint
from agent.server.limits import Limits
from agent.server.wire import Ran
from agent.server.worker import Tell
from ontology.errors import InputError
from ontology.instance import Instance
from ontology.phrasing import listed
from ontology.plan import Plan
from ontology.queries import Query
from solvers import explain, registry, running

MOST_LISTED = 60


@dataclass(frozen=True)
class Call:
    """The problem of one call. Each public method is a job, once its other arguments are bound."""

    limits: Limits
    draft: Draft | None = None
    instance: Mapping[str, Any] | None = None
    known: tuple[str, Plan] | None = None
    """An instance's hash, and the plan that a caller was last given for it."""

    def check(self, tell: Tell) -> Checked:
        return self._posed(tell).checked

    def solve(self, tell: Tell) -> Outcome:
        try:
            return self._decided(tell, self._posed(tell)).outcome()
        except NeedsInput as open_:
            tell(status=open_.checked.status)
            return Outcome(**dict(open_.checked))

    def verify(self, tell: Tell, plan: Any) -> Answer:
        return _or_gaps(tell, lambda: Decided(self._posed(tell), NO_PLAN).verify(plan))

    def what_if(self, tell: Tell, changes: Changes) -> Answer:
        return self._asked(tell, lambda decided: decided.what_if(changes))

    def sweep(self, tell: Tell, key: str, values: Sequence[Any]) -> Answer:
        return self._asked(tell, lambda decided: decided.sweep(key, values))

    def ask(self, tell: Tell, query: Query) -> Answer:
        return self._asked(tell, lambda decided: decided.ask(query))

    def overview(self, tell: Tell, names: Sequence[str]) -> Answer:
        """A host's model has only so much room, and can ask about the rest by name."""
        answer = self._asked(tell, lambda decided: decided.overview(names))
        if max(len(answer.details), len(answer.requirements)) > MOST_LISTED:
            answer.details, answer.requirements = (
                answer.details[:MOST_LISTED],
                answer.requirements[:MOST_LISTED],
            )
            answer.details.append(
                f"Only the first {MOST_LISTED} details and requirements are listed. Ask by name."
            )
        return answer

    def run(self, tell: Tell, plan: Mapping[str, Any] | None, query: Mapping[str, Any] | None) -> Ran:
        instance = self._posed(tell).instance
        self._begin(tell, instance)
        if query is None and plan is None:
            tell(stage="Solving")
            found = running.verify(instance, running.solve(instance))
            tell(status=found.status, verified=found.verified)
            return Ran(plan=found)
        asked, given = _validated(Query, query, "The query"), _validated(Plan, plan, "The plan")
        for other in _instances_in(asked):
            self._admit(other)
        tell(stage="Answering")
        try:
            finding = explain.answer(asked, instance, given)
        except InputError as error:
            tell(status="refused")
            return Ran(misfit=str(error))
        tell(status="answered", verified=bool(finding.plan and finding.plan.verified))
        return Ran(finding=finding)

    def _posed(self, tell: Tell) -> Posed:
        tell(stage="Checking")
        if self.draft and self.instance is None:
            domain = self.limits.domain(self.draft.domain).name
            return Posed.of(self.draft.model_copy(update={"domain": domain}), self._located, self.limits.desk)
        if self.draft or self.instance is None:
            raise InputError("Give a draft, or else an instance, and not both.")
        return Posed.of(self._admit(as_instance(self.instance)), self._located)

    def _admit(self, instance: Instance) -> Instance:
        """One with no domain, as from a standard file, is served if its class is."""
        if self.limits.domains and instance.domain:
            self.limits.domain(instance.domain)
        classes = {each.problem_class for each in self.limits.served().values()}
        if self.limits.domains and instance.problem_class not in classes:
            raise InputError(f"This server solves only {listed(sorted(classes))} problems. Use another.")
        return instance

    def _decided(self, tell: Tell, posed: Posed) -> Decided:
        digest = self._begin(tell, posed.whole())
        if self.known and self.known[0] == digest:
            decided = Decided(posed, self.known[1])
        else:
            tell(stage="Solving")
            decided = Decided.solve(posed)
        tell(
            stage="Explaining", status=decided.plan.status, verified=decided.plan.verified, plan=decided.plan
        )
        return decided

    def _asked(self, tell: Tell, question: Callable[[Decided], Answer]) -> Answer:
        return _or_gaps(tell, lambda: question(self._decided(tell, self._posed(tell))))

    def _begin(self, tell: Tell, instance: Instance) -> str:
        """Notes it for the log, and returns its hash."""
        kind, digest = registry.problem_class(instance.problem_class), fingerprint(instance)
        # A name that is not installed here is the caller's own text.
        domain = instance.domain if instance.domain in registry.domains() else None
        tell(domain=domain, instance=digest, engine="+".join(kind.engines) or kind.name)
        if (asked := instance.config.time_limit or 0) >= self.limits.seconds:
            raise InputError(
                f"The time limit is {asked:g} s, and this server stops a call at {self.limits.seconds:g} s. "
                "Give a shorter one."
            )
        return digest

    def _located(self, path: str) -> Path:
        """The refusal is the same whether or not the file exists."""
        if not self.limits.folders:
            raise InputError(
                "This server reads no files. Send the table as rows or CSV text, "
                "or have the server started with --allow-folder."
            )
        for folder in self.limits.folders:
            with suppress(OSError, ValueError, RuntimeError):
                file = (folder / path).resolve()
                if any(file.is_relative_to(each) for each in self.limits.folders) and file.is_file():
                    return file
        folders = listed([str(folder) for folder in self.limits.folders], word="or")
        raise InputError(f'"{path[:200]}" is not a file under {folders}. Name one there, or send its rows.')


def _or_gaps(tell: Tell, answered: Callable[[], Answer]) -> Answer:
    try:
        answer = answered()
    except NeedsInput as open_:
        answer = Answer(**dict(open_.checked))
    # An answer with no scenario is about the plan, whose status the log has already.
    if answer.status != "answered":
        tell(status=answer.status, verified=answer.verified)
    return answer


def _instances_in(query: Query) -> list[Instance]:
    holders = [query, *getattr(query, "scenarios", [])]
    return [holder.instance for holder in holders if hasattr(holder, "instance")]


def _validated(shape: Any, given: Any, subject: str) -> Any:
    try:
        return TypeAdapter(shape).validate_python(given)
    except ValidationError as error:
        raise InputError.from_validation(subject, error) from None
