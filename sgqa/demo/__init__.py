"""The synthetic world of the demo and the tests, and the examples that the tour and the page open with."""
