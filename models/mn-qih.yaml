summary: A memory network over the history, asked with the question and the image
extends: question-only
architecture: baselines.visdial.MemoryNetwork
