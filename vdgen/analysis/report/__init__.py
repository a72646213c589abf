"""One HTML file that shows a dataset."""
