"""Workarounds for other libraries. Each module states its upstream cause, so that it can be removed once fixed."""
