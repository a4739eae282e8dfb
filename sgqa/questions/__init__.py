"""Questions generated from scene graphs."""
