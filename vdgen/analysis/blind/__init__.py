"""Predictors that never see the image, which `shortcuts` trains."""
