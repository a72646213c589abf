"""From dialogs on disk to batches of tensors."""
