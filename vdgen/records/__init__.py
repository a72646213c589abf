"""The schemas of everything that a dataset stores."""
