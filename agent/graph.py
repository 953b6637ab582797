"""One turn.

message ──► formulate ──► check ──gaps──► ask ──► (next message)
                │           │ complete
            follow-up       ▼
                │         solve ──► verify ──► analyze ──► reply
                └────────────────────────────► answer ──► reply, or check if it changed the base
"""

from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import interrupt

from agent.state import State
from agent.steps import Steps


def build_graph(steps: Steps, checkpointer: BaseCheckpointSaver[Any]) -> CompiledStateGraph[State]:
    graph = StateGraph(State)
    for step in (steps.formulate, steps.check, ask, steps.solve, steps.verify, steps.analyze, steps.answer):
        graph.add_node(step.__name__, step)
    graph.add_edge(START, "formulate")
    graph.add_conditional_edges("formulate", _route, {"check": "check", "answer": "answer", "reply": END})
    graph.add_conditional_edges("check", _route, {"ask": "ask", "solve": "solve", "reply": END})
    graph.add_edge("ask", "formulate")
    graph.add_edge("solve", "verify")
    graph.add_edge("verify", "analyze")
    graph.add_edge("analyze", END)
    graph.add_conditional_edges("answer", _route, {"check": "check", "reply": END})
    return graph.compile(checkpointer)


def ask(state: State) -> State:
    """Does nothing but wait, because resuming runs a node again from its first line."""
    return {"message": interrupt("The reply holds the questions.")}


def _route(state: State) -> str:
    return state["route"]
