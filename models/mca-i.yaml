summary: MCA on the image and the question, without the history
extends: mca-i-h
settings:
  variant: i
