"""Builds a model for its training data, from scratch or from an earlier run."""

from collections import Counter
from pathlib import Path

import numpy as np
import torch

from vdgen.errors import VdgenError
from vdgen.learning.blocks.text import WordEmbedding
from vdgen.learning.checkpoint import Checkpoint
from vdgen.learning.data.glove import read_vectors
from vdgen.learning.data.splits import Part
from vdgen.learning.data.vocabulary import RESERVED, extended, tokenise
from vdgen.learning.model import Model
from vdgen.learning.recipes import Recipe
from vdgen.learning.setup import Setup, Visual


def build_model(
    recipe: Recipe, train: Part, visual: Visual, earlier: Checkpoint | None = None, glove: Path | None = None
) -> tuple[Model, list[str]]:
    """Also returns notes for the user."""
    setup = _setup(train, visual, recipe.training.min_word_count, earlier.card.setup if earlier else None)
    vectors = read_vectors(glove, setup.words) if glove else {}
    if vectors:
        setup.word_size = len(next(iter(vectors.values())))
    options = recipe.model_options
    setup.survey = recipe.model_class.survey(options, train, setup)
    torch.manual_seed(recipe.training.seed)
    model = recipe.model_class(options, setup)
    notes = []
    if vectors:
        notes.append(f"GloVe has vectors for {len(vectors):,} of the {len(setup.words) - len(RESERVED):,} words")
        known = torch.from_numpy(np.stack(list(vectors.values())))
        for words in model.modules():
            if isinstance(words, WordEmbedding):
                words.weight.data.mul_(known.std())[list(vectors)] = known
    if earlier:
        notes.append(_inherit(model, earlier))
    return model, notes


def answer_counts(part: Part) -> Counter[str]:
    corpus = part.corpus
    said = corpus.answer_of[corpus.turns(part.dialogs)]
    counts = np.bincount(said[said >= 0])
    return Counter({corpus.answers[answer]: int(counts[answer]) for answer in np.flatnonzero(counts)})


def _setup(train: Part, visual: Visual, min_word_count: int, earlier: Setup | None) -> Setup:
    corpus, domain = train.corpus, train.corpus.source.domain
    earlier = earlier or Setup(visual, list(RESERVED), [], [""], [""])
    answers = [] if corpus.source.has_options else list(answer_counts(train))
    words = [corpus.words[word] for word in np.flatnonzero(corpus.word_counts(train.dialogs) >= min_word_count)]
    return Setup(
        visual,
        extended(earlier.words, [*words, *(word for answer in answers for word in tokenise(answer))]),
        extended(earlier.answers, answers),
        extended(earlier.facts, [*corpus.facts, *(domain.values if domain else ())]),
        extended(earlier.relations, [*corpus.relations, *(domain.relations if domain else ())]),
        domain.source.text if domain else earlier.domain_text,
        earlier.word_size,
        earlier.survey,
    )


def _inherit(model: Model, earlier: Checkpoint) -> str:
    """Vocabularies only grow at their ends, so an earlier table fills the first rows of the new one."""
    same_input = model.setup.visual == earlier.card.setup.visual
    fresh = total = 0
    for name, tensor in model.state_dict().items():
        old = earlier.weights.get(name)
        total += tensor.numel()
        if old is not None and old.shape == tensor.shape:
            tensor.copy_(old)
        elif old is not None and old.ndim and old.shape[1:] == tensor.shape[1:] and len(old) < len(tensor):
            tensor[: len(old)] = old
            fresh += tensor.numel() - old.numel()
        elif old is not None and same_input:
            shapes = f"{list(old.shape)} there and {list(tensor.shape)} here"
            raise VdgenError(f"{earlier.path}: does not fit this model's size and settings: {name} is {shapes}")
        else:
            fresh += tensor.numel()
    if fresh == total:
        raise VdgenError(f"{earlier.path}: shares no weights with this model")
    return f"fine-tuning {earlier.card.recipe.name} from {earlier.path}; {fresh:,} of {total:,} weights are new"
