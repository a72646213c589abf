summary: A neural module network with no memory of the dialog
extends: ndm
settings:
  memory: none
