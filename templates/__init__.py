"""Built-in compounds, wordings and balance tables."""
