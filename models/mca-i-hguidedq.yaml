summary: MCA-I with a question that has first attended to the history
extends: mca-i-h
settings:
  variant: i-hguidedq
