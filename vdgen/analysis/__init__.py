"""Verification, statistics, evaluation, audits and reports."""
