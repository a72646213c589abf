"""Chat formats for vision-language models: LLaVA's, and TRL's messages."""

from collections.abc import Iterator

from msgspec import Struct

from vdgen.records.dialog import Dialog
from vdgen.storage.card import features
from vdgen.storage.exports.hub_card import Config, with_feature, write_card
from vdgen.storage.exports.source import Source
from vdgen.storage.exports.target import Target

IMAGE_TOKEN = "<image>"


class Part(Struct, omit_defaults=True, gc=False):
    type: str
    text: str = ""


class Message(Struct, gc=False):
    role: str
    content: list[Part]


class Conversation(Struct, gc=False):
    id: str
    rounds: list[int]
    images: list[str]
    messages: list[Message]


class Completion(Struct, gc=False):
    id: str
    round: int
    images: list[str]
    prompt: list[Message]
    completion: list[Message]
    answer: str
    answer_type: str


def write_llava(source: Source, target: Target) -> None:
    for split in source.splits:
        target.write_rows(f"{split}.json", (_llava(dialog, source.instruction) for dialog in source.dialogs(split)))


def write_messages(source: Source, target: Target) -> None:
    files = {}
    for split in source.splits:
        files[split] = [f"{split}.jsonl"]
        target.write_rows(files[split][0], (row for dialog in source.dialogs(split) for row in _rows(dialog, source)))
    if target.folder:
        fields = features(Completion if source.by == "turn" else Conversation)
        if source.images:
            fields = with_feature(fields, "images", {"list": "image"})
        about = f"Each row is one {source.by}, as chat messages that TRL reads."
        write_card(source, target, [Config("default", files, fields)], about)


def _texts(dialog: Dialog, instruction: str) -> list[str]:
    """Questions and answers by turns. The first question comes after the instruction and the caption."""
    texts = [text for turn in dialog.turns for text in (turn.question, turn.answer)]
    texts[0] = "\n".join(filter(None, [instruction, dialog.caption.text, texts[0]]))
    return texts


def _llava(dialog: Dialog, instruction: str) -> dict[str, object]:
    # LLaVA would take the token in anybody's text for another image.
    texts = [text.replace(IMAGE_TOKEN, "< image >") for text in _texts(dialog, instruction)]
    texts[0] = f"{IMAGE_TOKEN}\n{texts[0]}"
    said = [{"from": ("human", "gpt")[at % 2], "value": text, "round": at // 2 + 1} for at, text in enumerate(texts)]
    return {"id": dialog.id, "image": dialog.image, "conversations": said}


def _rows(dialog: Dialog, source: Source) -> Iterator[Conversation | Completion]:
    texts = _texts(dialog, source.instruction)
    messages = [Message(("user", "assistant")[at % 2], [Part("text", text)]) for at, text in enumerate(texts)]
    messages[0].content.insert(0, Part("image"))
    if source.by == "dialog":
        yield Conversation(dialog.id, [turn.round for turn in dialog.turns], [dialog.image], messages)
        return
    for turn, at in zip(dialog.turns, range(1, len(messages), 2), strict=True):
        prompt, completion = messages[:at], [messages[at]]
        yield Completion(dialog.id, turn.round, [dialog.image], prompt, completion, turn.answer, turn.answer_type)
