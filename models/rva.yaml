summary: Recursive visual attention
extends: question-only
architecture: baselines.rva.RvA
