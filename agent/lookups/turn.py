"""The services that a conversation has named. They are no edit, so no reply of a model can name one."""

from collections.abc import Callable

from pydantic import TypeAdapter

from agent.lookups.naming import announced, in_message
from agent.reply import Reply
from agent.state import Message, State

_URLS = TypeAdapter(dict[str, str])


def named(state: State) -> dict[str, str]:
    return _URLS.validate_json(state.get("services") or "{}")


def with_services(state: State, started: bool, read: Callable[[State], State]) -> State:
    """`read` gets the message without the words that name a service, and returns what it changed."""
    message = Message.model_validate_json(state["message"])
    urls, message.text = in_message(message.text)
    if not urls:
        return read(state)
    update = State(services=_URLS.dump_json(named(state) | urls).decode(), message=message.model_dump_json())
    if message.text or message.sheets:
        update |= read(state | update)
    else:
        update |= {
            "route": "check" if started else "reply",
            "reply": Reply(status="answered").model_dump_json(),
        }
    if update["route"] != "answer":
        reply = Reply.model_validate_json(update["reply"])
        reply.changes[:0] = announced(urls)
        update["reply"] = reply.model_dump_json()
    return update
