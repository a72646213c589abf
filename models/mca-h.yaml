summary: MCA on the history and the question, without the image
extends: mca-i-h
settings:
  variant: h
