"""The default transport, with one domain and tight limits."""

import json
import os

import anyio
import pytest
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client


@pytest.mark.anyio
async def test_a_server_on_stdio_solves_refuses_and_cancels(serve_command, draft, endless, stops, tmp_path):
    program, *arguments = serve_command
    arguments += ["--domain", "delivery", "--workers", "1", "--queue", "0", "--max-request", "1"]
    parameters = StdioServerParameters(command=program, args=arguments, env=dict(os.environ))
    strays, solving = [], anyio.Event()

    async def stray(message):
        """A line of standard output that is not the protocol arrives here as an exception."""
        strays.extend([message] * isinstance(message, Exception))

    async def hear(progress, total, message):
        if message == "Solving":
            solving.set()

    async def refusal(tool, **given):
        result = await client.call_tool(tool, given)
        assert result.is_error
        return result.content[0].text

    with (tmp_path / "log").open("w") as log, anyio.fail_after(150):
        async with Client(stdio_client(parameters, log), message_handler=stray) as client:
            listed = (await client.call_tool("list_domains")).structured_content["domains"]
            assert [each["name"] for each in listed] == ["delivery"]
            assert "not served here" in await refusal("check_draft", draft={"domain": "general"})
            assert "solves only routing" in await refusal("solve", instance={"problem_class": "general"})
            assert "reads no files" in await refusal(
                "check_draft", draft={"tables": {"stops": {"path": str(stops)}}}
            )
            assert "over 1 MB" in await refusal("solve", draft={"tables": {"stops": "x" * 2**20}})
            assert "stops a call at 300 s" in await refusal("solve", draft=endless | {"time_limit": 400})
            async with anyio.create_task_group() as group:
                group.start_soon(client.call_tool, "solve", {"draft": endless}, None, hear)
                await solving.wait()
                assert "busy" in await refusal("solve", draft=draft)
                assert (await client.call_tool("check_draft", {"draft": draft})).structured_content["reading"]
                group.cancel_scope.cancel()
            while (await client.call_tool("health")).structured_content["status"] == "busy":
                await anyio.sleep(0.05)
            del draft["domain"]
            assert (await client.call_tool("solve", {"draft": draft})).structured_content["verified"]
    statuses = [json.loads(line)["status"] for line in (tmp_path / "log").read_text().splitlines()]
    assert statuses == ["refused", "too_large", "refused", "busy", "cancelled", "solved"]
    assert not strays
