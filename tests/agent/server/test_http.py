"""The tools, through the SDK's own client and a real server."""

import asyncio
import json
import re
import runpy
from pathlib import Path

import anyio
import httpx2
import jsonschema
import pytest

import optalk

pytestmark = pytest.mark.anyio


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


async def refusal(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error
    return result.content[0].text


async def test_every_domains_example_fits_its_schema_and_has_no_gap(served):
    async with served.client() as client:
        assert all(tool.output_schema and tool.description for tool in (await client.list_tools()).tools)
        names = [each["name"] for each in (await call(client, "list_domains"))["domains"]]
        assert {"delivery", "general"} <= set(names)
        for name in names:
            described = await call(client, "describe_domain", domain=name)
            jsonschema.validate(described["example"], described["draft_schema"])
            assert (await call(client, "check_draft", draft=described["example"]))["status"] == "ready", name


async def test_a_host_goes_from_gaps_to_a_plan_and_its_reasons(served, draft):
    async with served.client() as client:
        open_ = await call(client, "solve", draft=draft | {"values": {}})
        assert open_["status"] == "needs_input" and 'values["vehicles.count"]' in open_["gaps"][0]["how"]
        solved, local = await call(client, "solve", draft=draft), optalk.solve(draft)
        assert solved == local.model_dump(mode="json") and solved["verified"]
        assert (await call(client, "verify_plan", draft=draft, plan=solved["plan"]["visits"]))["verified"]
        assert (await call(client, "verify_plan", draft=draft, plan="van,stop\n1,Quay"))["broken"]
        assert "together" in [
            each["name"] for each in (await call(client, "explain", draft=draft))["decisions"]
        ]
        decision = {"kind": "together", "names": ["Quay", "007"]}
        why = await call(client, "explain", draft=draft, question="why", decision=decision)
        assert why["explanation"] == local.why("together", "Quay", "007").explanation
        fewer = await call(client, "what_if", draft=draft, changes={"values": {"vehicles.count": 1}})
        assert fewer["status"] == "partial" and fewer["repairs"][0]["verified"]
        swept = await call(client, "sweep", draft=draft, key="vehicles.count", values=[1, 2])
        assert [row["status"] for row in swept["tables"]["scenarios"]] == ["partial", "solved"]
        assert 'takes no "goal"' in await refusal(client, "solve", draft=draft, goal="duration")
        assert "needs a decision" in await refusal(client, "explain", draft=draft, question="why")


async def test_twenty_clients_at_once_get_their_own_answers(served):
    """With n boards, tables of 2 boards and 5 each and stools of 1 and 2 earn 5 * (n // 2) + 2 * (n % 2)."""
    model = ["var tables, stools integer", "2*tables + stools <= boards", "maximize 5*tables + 2*stools"]
    connected = asyncio.Barrier(20)

    async def one(boards):
        async with served.client("legacy" if boards % 2 else "auto", validate_tool_results=False) as client:
            await connected.wait()
            draft = {"domain": "general", "values": {"boards": boards}, "model": model}
            return (await client.call_tool("solve", {"draft": draft})).structured_content["objective"]

    assert await asyncio.gather(*map(one, range(20))) == [5 * (n // 2) + 2 * (n % 2) for n in range(20)]
    assert len({line["instance"] for line in served.lines("solve")[-20:]}) == 20


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_progress_is_reported_and_cancelling_kills_the_solve(served, endless, mode):
    heard, workers = [], []
    async with served.client(mode) as client:
        with anyio.fail_after(100), anyio.CancelScope() as scope:

            async def hear(progress, total, message):
                heard.append(progress)
                if message == "Solving":
                    workers.extend(served.workers())
                    scope.cancel()

            await client.call_tool("solve", {"draft": endless}, progress_callback=hear)
        with anyio.fail_after(60):
            while (await call(client, "health"))["running"]:
                await anyio.sleep(0.05)
    assert len(heard) > 1 and heard == sorted(set(heard))
    assert len(workers) == 1 and not workers[0].is_running()
    assert served.lines("solve")[-1]["status"] == "cancelled"


async def test_a_path_is_read_only_under_an_allowed_folder(served, draft, stops):
    (served.folder / "in.csv").write_text(stops.read_text())
    (served.folder / "link.csv").symlink_to(stops)
    (beside := served.folder.with_name("allowed-not")).mkdir()
    (beside / "in.csv").write_text(stops.read_text())
    async with served.client() as client:
        for path in ("in.csv", str(served.folder / "in.csv")):
            checked = await call(client, "check_draft", draft=draft | {"tables": {"stops": {"path": path}}})
            assert checked["status"] == "ready"
        for path in (str(stops), "link.csv", "../allowed-not/in.csv", "absent.csv", ".", "a\0b"):
            given = draft | {"tables": {"stops": {"path": path}}}
            assert "is not a file under" in await refusal(client, "check_draft", draft=given)
        assert "is not a file under" in await refusal(
            client, "verify_plan", draft=draft, plan={"path": str(stops)}
        )


async def test_the_log_has_a_line_for_each_solve_and_none_of_its_data(served, draft):
    before = len(served.lines("solve"))
    table = draft["tables"]["stops"].replace("Quay", "Hushhush")
    instance = optalk.solve(draft).instance.model_dump(mode="json")
    async with served.client("legacy") as client:
        await call(client, "solve", draft=draft | {"tables": {"stops": table}})
        bad = draft | {"tables": {"stops": table.replace(",250,", ",Hushhush,")}}
        assert '"Hushhush" is not' in await refusal(client, "solve", draft=bad)
        await call(client, "solve", instance=instance | {"domain": "Hushhush"})
        await refusal(client, "solve", draft={"Hushhush": 1})
        await refusal(client, "Hushhush")
    headers = {"Authorization": f"Bearer {served.token}", "Origin": "http://Hushhush.test"}
    assert httpx2.post(f"{served.url}?Hushhush", json={}, headers=headers, trust_env=False).status_code == 403
    solved, refused, foreign = served.lines("solve")[before:]
    assert (solved["domain"], solved["engine"], solved["verified"]) == ("delivery", "numba", True)
    assert re.fullmatch("[0-9a-f]{64}", solved["instance"]) and solved["seconds"] > 0
    assert (refused["status"], refused["verified"], foreign["domain"]) == ("refused", False, None)
    assert served.lines("warning") and "hushhush" not in served.log.read_text().lower()


def test_health_needs_no_token_and_all_else_does(served):
    with httpx2.Client(trust_env=False) as http:
        assert http.get(served.url.replace("/mcp", "/health")).json()["status"] == "ok"
        assert http.post(served.url, json={}).status_code == 401
        large = json.dumps("x" * 2**20)
        headers = {"Authorization": f"Bearer {served.token}"}
        assert http.post(served.url, content=large, headers=headers).status_code == 413


def test_the_manuals_example_runs(served, tmp_path, monkeypatch, capsys):
    page = (Path(__file__).parents[3] / "docs/server.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    (script := tmp_path / "example.py").write_text(example)
    monkeypatch.setattr("mcp.Client", lambda url: served.client())
    runpy.run_path(str(script))
    assert "km" in capsys.readouterr().out
    logged = json.loads(re.findall(r"```json\n(.*?)```", page, re.DOTALL)[-1])
    assert list(logged) == list(served.lines("solve")[-1])
