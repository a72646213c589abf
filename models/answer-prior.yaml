summary: Scores each candidate answer by its own words
extends: question-only
architecture: baselines.blind.AnswerPrior
sizes:
  tiny: {epochs: 1}
  base: {epochs: 1}
