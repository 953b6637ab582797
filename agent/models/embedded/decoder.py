"""Has a prepared model fill in a form, choosing the likeliest token that the grammar allows."""

import json
from pathlib import Path

import numpy as np
from llguidance import LLMatcher, LLParserLimits, LLTokenizer

from agent.models.embedded.layout import CONTEXT, TOKENIZER
from agent.models.embedded.runtime import Runtime
from agent.models.form import Form
from agent.models.interface import Message, ModelError, Reply, Request

START, END = "<|im_start|>", "<|im_end|>"


class Decoder:
    """Speaks ChatML, as every candidate does. `reply_start` is put in front of each reply."""

    def __init__(self, folder: Path, reply_start: str = "") -> None:
        self.runtime = Runtime(folder)
        definition = (folder / TOKENIZER).read_text(encoding="utf-8")
        markers = {token["content"]: token["id"] for token in json.loads(definition)["added_tokens"]}
        self.start, self.end = markers[START], markers[END]
        self.vocabulary = LLTokenizer(definition, self.runtime.size.vocabulary, self.end)
        self.reply_start = [self.start, *self._encode("assistant\n" + reply_start)]

    def fill(self, request: Request) -> Reply:
        opening = self._chat(request.opening(Form.to_lines))
        prompt = opening + self._chat(request.rest(Form.to_lines)) + self.reply_start
        self._require_room(len(prompt) + len(self._encode("\n".join(request.form.cues))))
        self.runtime.open_with(opening)
        grammar = LLMatcher.grammar_from_regex(request.form.grammar())
        limits = LLParserLimits(initial_lexer_fuel=50_000_000, step_lexer_fuel=10_000_000)
        matcher = LLMatcher(self.vocabulary, grammar, log_level=0, limits=limits)
        written: list[int] = []
        confidence = [1.0] * len(request.form.blanks)
        while not matcher.is_stopped():
            # What the grammar forces costs no step of its own: it is read along with the next choice.
            tokens = matcher.compute_ff_tokens()
            if not tokens:
                self._require_room(len(prompt) + len(written))
                allowed = np.flatnonzero(np.frombuffer(matcher.compute_logit_bias(), np.uint8))
                if len(allowed) > 1:
                    scores = self.runtime.logits(prompt + written)[0, allowed]
                    line = self.vocabulary.decode_bytes(written).count(b"\n")
                    confidence[line] /= float(np.exp(scores - scores.max()).sum())
                    allowed = allowed[[scores.argmax()]]
                tokens = allowed.tolist()
            matcher.consume_tokens(tokens)
            written += [token for token in tokens if token != self.end]
        if matcher.is_error():
            raise ModelError("The message is too intricate for the embedded model. Send it in smaller parts.")
        answers = request.form.from_lines(self.vocabulary.decode_str(written))
        return Reply(answers, len(prompt) + len(written), confidence)

    def _encode(self, text: str) -> list[int]:
        # A ChatML marker that a user typed must stay text.
        return self.vocabulary.tokenize_str(text.replace("<|", "< |"))

    def _chat(self, messages: list[Message]) -> list[int]:
        tokens = []
        for message in messages:
            body = self._encode(f"{message['role']}\n{message['content']}")
            tokens += [self.start, *body, self.end, *self._encode("\n")]
        return tokens

    @staticmethod
    def _require_room(tokens: int) -> None:
        if tokens >= CONTEXT:
            raise ModelError(
                f"The message is too long for the embedded model, which reads {CONTEXT:,} tokens at most. "
                "Send it in parts, or name a larger model with --model."
            )
