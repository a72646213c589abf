summary: MCA-I with the history's words put before the question's
extends: mca-i-h
settings:
  variant: i-hconcq
