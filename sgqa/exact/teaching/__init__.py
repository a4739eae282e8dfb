"""The tagged questions that the reader learns from."""
