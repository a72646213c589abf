summary: A neural module network that remembers entities, but no concepts or numbers
extends: ndm
settings:
  memory: entities
