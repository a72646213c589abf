summary: A hierarchical recurrent encoder of the question, the image and the history
extends: question-only
architecture: baselines.visdial.HRE
