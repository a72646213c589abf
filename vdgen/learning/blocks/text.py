"""Word embeddings and the LSTM that reads them."""

from contextlib import AbstractContextManager, nullcontext

import torch
from torch import Tensor, nn

from vdgen.learning.data.batch import Tokens
from vdgen.learning.data.vocabulary import PAD, UNKNOWN
from vdgen.learning.setup import Setup


class WordEmbedding(nn.Embedding):
    """The trainer fills these with GloVe's vectors if it is given any; their size then replaces `size`."""

    def __init__(self, setup: Setup, size: int) -> None:
        super().__init__(len(setup.words), setup.word_size or size, PAD)
        with torch.no_grad():
            self.weight[UNKNOWN] = 0  # training may never see it


class TextReader(nn.Module):
    """It reads left to right, so neither padding nor later text reaches a token's state."""

    def __init__(self, word_size: int, width: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(word_size, width, batch_first=True)

    def forward(self, embedded: Tensor) -> Tensor:
        """[texts, tokens, word size] to [texts, tokens, width]."""
        # Autocast would give cuDNN float16, whatever type was asked for, and unscaled gradients underflow in it.
        with full_precision(embedded):
            states: Tensor = self.lstm(embedded.float())[0]
        return states

    def summarise(self, words: WordEmbedding, texts: Tokens) -> Tensor:
        """The state at each text's last token: [..., tokens] to [..., width]."""
        return last_states(self(words(texts.ids.flatten(0, -2))), texts.lengths)


def last_states(states: Tensor, lengths: Tensor) -> Tensor:
    """[texts, tokens, width] to [..., width], where `lengths` [...] has one for each text."""
    rows = torch.arange(len(states), device=states.device) * states.shape[1]
    last = states.flatten(0, 1).index_select(0, rows + (lengths.flatten() - 1).clamp(min=0))
    return torch.unflatten(last, 0, lengths.shape)


def full_precision(tensor: Tensor) -> AbstractContextManager[object]:
    kind = tensor.device.type
    return torch.autocast(kind, enabled=False) if torch.amp.is_autocast_available(kind) else nullcontext()
