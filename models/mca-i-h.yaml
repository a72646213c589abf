# The other MCA recipes extend this one. docs/mca.md and docs/training.md describe each setting.
summary: MCA with two streams, one for the image and one for the history
architecture: mca.MCA
settings:
  variant: i-h

sizes:
  tiny:
    width: 64
    heads: 4
    layers: 2
    history_layers: 1
    feed_forward: 128
    word_size: 64
    dropout: 0
    norm_first: true
    recency: 4
    fusion_hidden: 128
    batch_size: 8
    epochs: 6
    learning_rate: 0.002
    validations: 6
    validation_dialogs: 300
    checkpoint_seconds: 30
  base:
    width: 256
    heads: 8
    layers: 4
    history_layers: 3
    feed_forward: 1024
    word_size: 128
    dropout: 0.1
    norm_first: true
    recency: 4
    fusion_hidden: 1024
    batch_size: 32
    epochs: 12
    learning_rate: 0.0007
    weight_decay: 0.01
  paper:
    width: 512
    heads: 8
    layers: 6
    history_layers: 6
    feed_forward: 2048
    word_size: 300
    dropout: 0.2
    batch_size: 32
    epochs: 12
    learning_rate: 0.0005
    warm_up: 0.0833
    drops: [7, 10]
    drop_factor: 0.1
    min_word_count: 5
    checkpoint_seconds: 300

# Curriculum fine-tuning, with --dense.
dense:
  epochs: 4
  validations: 4
  learning_rate: 0.0001
  warm_up: 0
  drops: [2]
  drop_factor: 0.2
