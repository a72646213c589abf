"""The checks that the sampler and the verifier share."""
