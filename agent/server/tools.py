"""The tools. Their docstrings are what a host's model reads."""

import inspect
from functools import partial
from importlib.metadata import version
from typing import Annotated, Any, Literal

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

import prompts
from agent.api.draft import AnyTable, Changes, Draft, Value
from agent.api.results import Answer, Checked, Outcome
from agent.server.describing import described
from agent.server.dispatch import Dispatcher
from agent.server.jobs import Call
from agent.server.limits import Limits
from agent.server.wire import Description, Health, Listed, Listing, Ran
from ontology.errors import OptalkError
from ontology.queries import ByHand, Decision, Diagnose, Why
from ontology.queries import Limits as WhatLimits

Saved = Annotated[
    dict[str, Any] | None, Field(description="In place of a draft: the instance.json that Optalk exported.")
]


class _Strict(MCPServer):
    """The SDK passes over an argument that a tool does not have, such as a rule set beside the draft."""

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        for tool in await self.list_tools():
            known = list(tool.input_schema.get("properties", {}))
            if tool.name == name and (unknown := [key for key in arguments if key not in known]):
                raise ToolError(
                    f'{name} takes no "{unknown[0][:60]}". It takes: {", ".join(known) or "nothing"}.'
                )
        return await super().call_tool(name, arguments, context)


class Tools:
    def __init__(self, limits: Limits) -> None:
        self.limits, self._dispatcher = limits, Dispatcher(limits)

    def server(self) -> MCPServer:
        server = _Strict(
            "optalk",
            instructions=prompts.render("server"),
            version=version("optalk"),
            log_level=None,
            subscriptions=False,
        )
        harmless = ToolAnnotations(read_only_hint=True, open_world_hint=False)
        for tool in (
            self.list_domains,
            self.describe_domain,
            self.check_draft,
            self.solve,
            self.verify_plan,
            self.what_if,
            self.sweep,
            self.explain,
            self.run_instance,
            self.health,
        ):
            server.add_tool(tool, description=inspect.getdoc(tool), annotations=harmless)
        return server

    def list_domains(self) -> Listing:
        """List the kinds of problem that this server solves."""
        return Listing(domains=[Listed(**dict(each)) for each in self.limits.served().values()])

    def describe_domain(self, domain: str | None = None) -> Description:
        """Get a domain's values, tables and goals, the schema of its drafts and an example. Read it first."""
        try:
            return described(self.limits.domain(domain))
        except OptalkError as error:
            raise ToolError(str(error)) from None

    async def check_draft(self, ctx: Context, draft: Draft | None = None, instance: Saved = None) -> Checked:
        """See how a draft is read, what is assumed or unused, and its gaps, each with how to answer it."""
        return await self._dispatcher.check(ctx, Call(self.limits, draft, instance), Call.check)

    async def solve(self, ctx: Context, draft: Draft | None = None, instance: Saved = None) -> Outcome:
        """Solve a draft, check the plan independently and explain it. A draft with gaps returns them."""
        return await self._dispatcher.solve(ctx, "solve", Call(self.limits, draft, instance), Call.solve)

    async def verify_plan(
        self, ctx: Context, plan: AnyTable, draft: Draft | None = None, instance: Saved = None
    ) -> Answer:
        """Check a given plan against a draft and price it, without solving. `broken` lists its faults.

        `plan` is the `plan` of a solve, or one table of decisions in the user's own form, such as a row for
        each visit with its vehicle and stop, or for each variable with its name and value.
        """
        job = partial(Call.verify, plan=plan)
        return await self._dispatcher.check(ctx, Call(self.limits, draft, instance), job)

    async def what_if(
        self, ctx: Context, changes: Changes, draft: Draft | None = None, instance: Saved = None
    ) -> Answer:
        """Solve the draft with some changes, and compare that plan with its own. Send the draft unchanged."""
        job = partial(Call.what_if, changes=changes)
        return await self._dispatcher.solve(
            ctx, "what_if", Call(self.limits, draft, instance), job, recall=True
        )

    async def sweep(
        self, ctx: Context, key: str, values: list[Value], draft: Draft | None = None, instance: Saved = None
    ) -> Answer:
        """Solve the draft for each of several values of one key, and set the results side by side."""
        job = partial(Call.sweep, key=key, values=values)
        return await self._dispatcher.solve(
            ctx, "sweep", Call(self.limits, draft, instance), job, recall=True
        )

    async def explain(
        self,
        ctx: Context,
        draft: Draft | None = None,
        instance: Saved = None,
        question: Literal["plan", "why", "by_hand", "limits", "conflict"] = "plan",
        decision: Decision | None = None,
        names: tuple[str, ...] = (),
    ) -> Answer:
        """Answer a question about the draft's plan. Every figure is computed, by solving again if need be.

        plan: its facts, and the `decisions` and `requirements` that can be asked about. With `names`, the
        facts about those things.
        why: what the opposite of the plan's choice on `decision` would cost, or which rules forbid it. This
        answers "why not" too. A decision has a `kind` that "plan" lists, and one name for each of its slots.
        by_hand: make `decision`, change nothing else, and check and price the result.
        limits: what holds the result back, and what one more unit is worth. `names` picks requirements.
        conflict: why there is no full plan, with repairs that were each solved and checked.
        """
        if question == "plan":
            job = partial(Call.overview, names=names)
        elif question in ("limits", "conflict"):
            job = partial(
                Call.ask, query=WhatLimits(requirements=list(names)) if question == "limits" else Diagnose()
            )
        elif decision:
            job = partial(Call.ask, query=(Why if question == "why" else ByHand)(decision=decision))
        else:
            raise ToolError(f'"{question}" needs a decision. The question "plan" lists their kinds.')
        return await self._dispatcher.solve(
            ctx, "explain", Call(self.limits, draft, instance), job, recall=True
        )

    async def run_instance(
        self,
        ctx: Context,
        instance: dict[str, Any],
        plan: dict[str, Any] | None = None,
        query: dict[str, Any] | None = None,
    ) -> Ran:
        """For Optalk's own chat: solve an instance, or answer a query about its plan, in stored forms."""
        job = partial(Call.run, plan=plan, query=query)
        return await self._dispatcher.solve(ctx, "run_instance", Call(self.limits, None, instance), job)

    async def health(self) -> Health:
        """See whether the server has room for another solve."""
        lane = self._dispatcher.solving
        status: Literal["busy", "ok"] = "busy" if lane.full else "ok"
        return Health(status=status, version=version("optalk"), running=lane.running, waiting=lane.waiting)
