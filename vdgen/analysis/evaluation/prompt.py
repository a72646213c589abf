"""What a model is shown. Any change to these words, the control or the probes needs a new `PROMPT_VERSION`."""

import base64
import mimetypes
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from vdgen.scenes.domain import Domain

PROMPT_VERSION = 1
_INSTRUCTIONS = (
    "You are answering a series of questions about one image. A question may refer to what was said before it. "
    "Reply to the last question with the answer alone: yes or no, a number in digits, or one word or short name. "
    "Give exactly one answer, and your best guess if you are not sure."
)


def instructions(domain: Domain) -> str:
    return " ".join([_INSTRUCTIONS, *domain.file.conventions.split()])


@dataclass(frozen=True)
class Request:
    """It holds nothing of later rounds, nor this round's answer."""

    id: str
    round: int
    probe: str
    """The probe's name; empty for the turn itself."""
    instructions: str
    image: Path | None
    caption: str
    history: tuple[tuple[str, str], ...]
    """The earlier questions, each with its answer."""
    question: str

    @property
    def text(self) -> str:
        """The whole prompt as one string, for a model without a chat format."""
        earlier = [f"Question: {question}\nAnswer: {answer}" for question, answer in self.history]
        return "\n".join([self._preamble, *earlier, f"Question: {self.question}\nAnswer:"])

    def messages(self) -> list[dict[str, Any]]:
        """For a Hugging Face chat template or pipeline."""
        image = [{"type": "image", "url": str(self.image)}] if self.image else []
        return self._chat(image)

    def openai_messages(self) -> list[dict[str, Any]]:
        """For an OpenAI-compatible chat endpoint, with the image inline."""
        if not self.image:
            return self._chat([])
        kind = mimetypes.guess_type(self.image)[0] or f"image/{self.image.suffix[1:].lower()}"
        url = f"data:{kind};base64,{base64.b64encode(self.image.read_bytes()).decode()}"
        return self._chat([{"type": "image_url", "image_url": {"url": url}}])

    @property
    def _preamble(self) -> str:
        return f"{self.instructions}\n\nCaption: {self.caption}\n" if self.caption else f"{self.instructions}\n"

    def _chat(self, image: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """The instructions open the first message, since some models take no system message."""
        texts = [*(text for pair in self.history for text in pair), self.question]
        texts[0] = f"{self._preamble}\n{texts[0]}"
        return [
            {
                "role": "assistant" if at % 2 else "user",
                "content": [*(() if at else image), {"type": "text", "text": text}],
            }
            for at, text in enumerate(texts)
        ]
