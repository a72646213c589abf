# docs/ndm.md and docs/training.md describe each setting.
summary: Neural dialog modules, with a memory of entities and concepts
architecture: ndm.model.NDM
settings:
  memory: all
  word_dropout: 0.01
  weight_decay: 0.01
  warm_up: 0.03

sizes:
  tiny:
    width: 64
    word_size: 32
    batch_size: 8
    epochs: 2
    learning_rate: 0.006
    validations: 4
    validation_dialogs: 256
    checkpoint_seconds: 30
  base:
    width: 128
    word_size: 64
    batch_size: 32
    epochs: 4
    learning_rate: 0.004
    validations: 8
    validation_dialogs: 2048
  paper:
    width: 512
    word_size: 300
    batch_size: 32
    epochs: 4
    learning_rate: 0.001
    validations: 8
    validation_dialogs: 2048
