summary: MCA with a history whose rounds are each grounded in the image
extends: mca-i-h
settings:
  variant: i-vgh
