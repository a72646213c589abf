summary: MCA-I-H, fine-tuned on dense annotations in which the true answer is always fully relevant
extends: mca-i-h
dense:
  correct_truth: true
