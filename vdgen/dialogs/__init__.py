"""The dialog sampler, with balance, decoys and twins."""
