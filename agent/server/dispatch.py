"""Takes a call to a worker and back: its size, its progress, its log line and its error."""

import hashlib
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import anyio
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from pydantic_core import to_json

from agent.server.jobs import Call
from agent.server.lanes import Lane
from agent.server.limits import Limits
from agent.server.logs import log
from agent.server.worker import Record, Tell
from ontology.plan import Plan
from ontology.tables.limits import MEGABYTE

Made = TypeVar("Made")

REPORT_EVERY = 2
"""Seconds. Hosts give up on a call that stays silent."""
PLANS_KEPT = 32


class Dispatcher:
    def __init__(self, limits: Limits) -> None:
        self.limits, self.solving = limits, Lane(limits)
        self._checking = Lane(limits)
        """A lane of its own, so that no check waits for a long solve."""
        self._plans: OrderedDict[bytes, tuple[str, Plan]] = OrderedDict()
        """So that a question is about the plan that the caller saw, and needs no second solve of it."""

    async def check(self, ctx: Context, call: Call, job: Callable[[Call, Tell], Made]) -> Made:
        record = Record()
        await self._run(ctx, self._checking, partial(job, call), record)
        if record.outcome not in ("done", "refused"):
            log("check", outcome=record.outcome, fault=record.fault)
        return _result(record)  # type: ignore[no-any-return]

    async def solve(
        self, ctx: Context, tool: str, call: Call, job: Callable[[Call, Tell], Made], recall: bool = False
    ) -> Made:
        record, key = Record(), hashlib.sha256(to_json([call.draft, call.instance])).digest()
        try:
            known = self._plans.get(key) if recall else None
            await self._run(ctx, self.solving, partial(job, replace(call, known=known)), record)
        finally:
            _log(tool, record)
        if record.instance and record.plan:
            self._plans.pop(key, None)
            self._plans[key] = record.instance, record.plan
            if len(self._plans) > PLANS_KEPT:
                self._plans.popitem(last=False)
        return _result(record)  # type: ignore[no-any-return]

    async def _run(self, ctx: Context, lane: Lane, job: Callable[[Tell], Any], record: Record) -> None:
        # HTTP refuses a large body unread. Standard input has no such guard.
        if len(to_json(ctx.request_context.params)) > self.limits.request * MEGABYTE:
            record.fail(
                "too_large", f"The request is over {self.limits.request} MB, the server's limit. Send less."
            )
            return
        progress = _Progress(ctx, record)
        async with anyio.create_task_group() as group:
            group.start_soon(progress.keep_up)
            await lane.run(job, record, progress.report)
            group.cancel_scope.cancel()


class _Progress:
    """Seconds since the call began, with the stage. How long a solve will take is not known."""

    def __init__(self, ctx: Context, record: Record) -> None:
        self._ctx, self._record, self._started = ctx, record, time.perf_counter()

    async def report(self) -> None:
        # A caller that has stopped reading must not hold up the watch on time and memory.
        with anyio.move_on_after(REPORT_EVERY):
            await self._ctx.report_progress(time.perf_counter() - self._started, message=self._record.stage)

    async def keep_up(self) -> None:
        while True:
            await anyio.sleep(REPORT_EVERY)
            await self.report()


def _log(tool: str, record: Record) -> None:
    done = record.outcome == "done"
    log(
        "solve",
        tool=tool,
        domain=record.domain,
        instance=record.instance,
        engine=record.engine,
        seconds=round(record.seconds, 3),
        verified=done and record.verified,
        status=record.status if done else record.outcome or "cancelled",
        **{"fault": record.fault} if record.fault else {},
    )


def _result(record: Record) -> Any:
    if record.outcome != "done":
        raise ToolError(record.error)
    return record.result
