"""Any endpoint that speaks OpenAI's chat completions: OpenAI, Ollama, vLLM, llama.cpp."""

import hashlib
import json
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import prompts
from agent.models.form import Form
from agent.models.interface import Message, ModelError, Reply, Request

if TYPE_CHECKING:
    import openai

RETRIES, REPAIRS = 2, 2
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Endpoint:
    """Without a `name`, the endpoint's only model is used. What is learned of it is kept in `notes`."""

    def __init__(
        self, base_url: str, name: str | None, key: str | None, timeout: float, notes: Path | None = None
    ) -> None:
        try:
            address = urlsplit(base_url)
            valid = address.scheme in ("http", "https") and address.hostname and address.port != 0
        except ValueError:
            valid = False
        if not valid:
            raise ModelError("The base URL is not a web address. Write it as http://localhost:11434/v1.")
        self.base_url, self.key, self.timeout = base_url, key, timeout
        self.host = address.netloc.rpartition("@")[2]
        self.local = address.hostname in _LOOPBACK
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
                self._note.parent.mkdir(parents=True, exist_ok=True)
                self._note.write_text("guided" if guided else "unaided")

    @property
    def description(self) -> str:
        where = "on this machine" if self.local else "your words go there"
        return f"{self.name} at {self.host} ({where})"

    @cached_property
    def client(self) -> "openai.OpenAI":
        import openai

        # A key is always passed, or the SDK would take OPENAI_API_KEY and send it to any address.
        return openai.OpenAI(
            base_url=self.base_url, api_key=self.key or "none", timeout=self.timeout, max_retries=RETRIES
        )

    def warm_up(self) -> None:
        self.client  # noqa: B018  # imports the SDK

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
        import openai

        while True:
            body = {"model": self.name, "messages": messages, **self.options}
            if self.takes_schema:
                schema = {"name": "form", "strict": True, "schema": form.schema()}
                body["response_format"] = {"type": "json_schema", "json_schema": schema}
            else:
                shape = prompts.render("schema", schema=json.dumps(form.schema()))
                body["messages"] = [
                    *messages[:-1],
                    {"role": "user", "content": f"{messages[-1]['content']}\n\n{shape}"},
                ]
            try:
                completion = self.client.chat.completions.create(**body)
                choice, usage = completion.choices[0], completion.usage
                text, refusal = choice.message.content or "", choice.message.refusal
            except (openai.OpenAIError, ValueError, AttributeError, IndexError, TypeError) as error:
                if isinstance(error, openai.BadRequestError) and self._give_up_option(error.message):
                    continue
                raise self._failure(error) from None
            if refusal or choice.finish_reason == "content_filter":
                raise ModelError(
                    f"{self.name} refused the request: {refusal or 'filtered'}. Try other words."
                )
            if choice.finish_reason == "length":
                raise ModelError(
                    f"The reply of {self.name} was cut off. Shorten the message, or give it more context."
                )
            return str(text), (usage.total_tokens or 0) if usage else 0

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
        import openai

        try:
            names = [model.id for model in self.client.models.list()]
        except (openai.OpenAIError, ValueError, AttributeError, TypeError) as error:
            raise self._failure(error) from None
        if len(names) != 1:
            offered = ", ".join(names[:12]) or "none"
            raise ModelError(f"Name a model of {self.host} with --model or OPTALK_MODEL. It has: {offered}.")
        return names[0]

    def _failure(self, error: Exception) -> ModelError:
        import openai

        if isinstance(error, openai.APITimeoutError):
            return ModelError(
                f"{self.host} did not reply within {self.timeout:g} s. Try again, or raise OPTALK_TIMEOUT."
            )
        if isinstance(error, openai.APIConnectionError):
            return ModelError(f"{self.host} cannot be reached. Start the server, or correct OPTALK_BASE_URL.")
        if not isinstance(error, openai.APIStatusError):
            return ModelError(
                f"{self.host} did not reply with a chat completion. "
                "Check OPTALK_BASE_URL, which usually ends in /v1."
            )
        remedy = {
            401: "Set OPTALK_API_KEY to a valid key.",
            403: "Set OPTALK_API_KEY to a key that may use this model.",
            404: "Check OPTALK_MODEL, and OPTALK_BASE_URL, which usually ends in /v1.",
            429: "Wait a little, or check your quota.",
        }.get(error.status_code, "Try again, or look at the server's log.")
        said = str(error.body.get("message", "")) if isinstance(error.body, dict) else ""
        # Servers quote a wrong key back, whole or in part.
        said = "" if error.status_code == 401 else said.replace(self.key, "***") if self.key else said
        return ModelError(
            f"{self.host} answered {error.status_code}{': ' * bool(said)}{said[:300].rstrip('.')}. {remedy}"
        )
