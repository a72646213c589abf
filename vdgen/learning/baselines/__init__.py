"""The comparison models. docs/baselines.md says where each departs from its paper."""
