summary: Bottom-up and top-down attention, without the history
extends: question-only
architecture: baselines.butd.BUTD
