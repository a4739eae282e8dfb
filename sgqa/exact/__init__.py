"""Exact answers: a question is read into a query, which is grounded in a graph's labels and executed."""

from sgqa.exact.grounding.collection import Collection
from sgqa.exact.solver import UNKNOWN, Hit, Solution, Solver

__all__ = ["UNKNOWN", "Collection", "Hit", "Solution", "Solver"]
