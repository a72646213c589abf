"""Offline HTML pages: their templates, styles, scripts and pictures."""
