"""Timings, and the plain implementations that they and the tests compare against."""

import sgqa.compat.pyg  # noqa: F401
