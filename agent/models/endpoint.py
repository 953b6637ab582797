"""Any endpoint that speaks OpenAI's chat completions: OpenAI, Ollama, vLLM, llama.cpp."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import prompts
from agent.models.form import Form
from agent.models.interface import Message, ModelError, Reply, Request
from agent.models.link import BadRequest, Link
from ontology import private_files

if TYPE_CHECKING:
    import openai

REPAIRS = 2


class Endpoint:
    """Without a `name`, the endpoint's only model is used. What is learned of it is kept in `notes`."""

    def __init__(
        self, base_url: str, name: str | None, key: str | None, timeout: float, notes: Path | None = None
    ) -> None:
        self.link = Link(base_url.strip(), (key or "").strip(), timeout)
        # Servers disagree about these, so each is given up when the server refuses it by name.
        self.options: dict[str, Any] = {"temperature": 0, "max_tokens": 8000}
        self.takes_schema = True
        self.name = name or self._only_model()
        self._guided: bool | None = None
        self._note = notes and notes / hashlib.sha256(f"{base_url} {self.name}".encode()).hexdigest()[:16]

    @property
    def guided(self) -> bool | None:
        if self._guided is None and self._note and self._note.is_file():
            self._guided = {"guided": True, "unaided": False}.get(self._note.read_text(errors="replace"))
        return self._guided

    @guided.setter
    def guided(self, guided: bool | None) -> None:
        self._guided = guided
        if self._note:
            with suppress(OSError):  # then the model is tried again next time
                private_files.write_bytes(self._note, b"guided" if guided else b"unaided")

    @property
    def description(self) -> str:
        where = "on this machine" if self.link.local else "your words go there"
        return f"{self.name} at {self.link.host} ({where})"

    def warm_up(self) -> None:
        import openai.resources.chat  # noqa: F401

    def fill(self, request: Request) -> Reply:
        messages = request.opening(Form.to_json) + request.rest(Form.to_json)
        tokens = 0
        for _ in range(1 + REPAIRS):
            text, used = self._complete(messages, request.form)
            tokens += used
            try:
                return Reply(request.form.from_json(text.rpartition("</think>")[2]), tokens)
            except ValueError as error:
                problem = str(error)
            repair = prompts.render("repair", problem=problem, schema=json.dumps(request.form.schema()))
            messages = [
                *messages,
                {"role": "assistant", "content": text},
                {"role": "user", "content": repair},
            ]
        raise ModelError(
            f"{self.name} gave no usable reply in {1 + REPAIRS} tries: {problem}. "
            "Try again, or name another model."
        )

    def _complete(self, messages: list[Message], form: Form) -> tuple[str, int]:
        async def send(client: "openai.AsyncOpenAI") -> tuple[str, int]:
            completion = await client.chat.completions.create(**self._body(messages, form))
            choice, usage = completion.choices[0], completion.usage
            if choice.message.refusal or choice.finish_reason == "content_filter":
                reason = self.link.quoted(choice.message.refusal or "filtered")
                raise ModelError(f"{self.name} refused the request: {reason}. Try other words.")
            if choice.finish_reason == "length":
                raise ModelError(
                    f"The reply of {self.name} was cut off. Shorten the message, or give it more context."
                )
            return str(choice.message.content or ""), (usage.total_tokens or 0) if usage else 0

        while True:
            try:
                return self.link.request(send)
            except BadRequest as refusal:
                if not self._give_up_option(refusal.complaint):
                    raise

    def _body(self, messages: list[Message], form: Form) -> dict[str, Any]:
        body = {"model": self.name, "messages": messages, **self.options}
        if self.takes_schema:
            schema = {"name": "form", "strict": True, "schema": form.schema()}
            return body | {"response_format": {"type": "json_schema", "json_schema": schema}}
        shape = prompts.render("schema", schema=json.dumps(form.schema()))
        last = {"role": "user", "content": f"{messages[-1]['content']}\n\n{shape}"}
        return body | {"messages": [*messages[:-1], last]}

    def _give_up_option(self, complaint: str) -> bool:
        if refused := next((name for name in self.options if name in complaint), None):
            del self.options[refused]
            if refused == "max_tokens":
                self.options["max_completion_tokens"] = 32000
            return True
        if self.takes_schema and ("response_format" in complaint or "json_schema" in complaint):
            self.takes_schema = False
            return True
        return False

    def _only_model(self) -> str:
        async def send(client: "openai.AsyncOpenAI") -> list[str]:
            return [model.id for model in (await client.models.list()).data]

        if len(names := self.link.request(send)) != 1:
            offered = ", ".join(names[:12]) or "none"
            raise ModelError(
                f"Name a model of {self.link.host} with --model or OPTALK_MODEL. It has: {offered}."
            )
        return names[0]
