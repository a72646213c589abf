"""Whole runs: splits, blocks, resuming and executors."""
