# The other encoder-decoder baselines extend this one. docs/baselines.md describes them.
summary: An LSTM on the question alone
architecture: baselines.blind.QuestionOnly

sizes:
  tiny:
    width: 96
    word_size: 48
    batch_size: 8
    epochs: 6
    learning_rate: 0.002
    validations: 6
    validation_dialogs: 300
    checkpoint_seconds: 30
  base:
    width: 256
    word_size: 128
    dropout: 0.1
    batch_size: 32
    epochs: 12
    learning_rate: 0.001
    weight_decay: 0.01
  paper:
    width: 512
    word_size: 300
    dropout: 0.3
    batch_size: 32
    epochs: 12
    learning_rate: 0.001
    min_word_count: 5
