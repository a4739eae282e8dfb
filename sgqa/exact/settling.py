"""Which questions the solver settles, and which are left to a guess."""

from collections.abc import Sequence

from sgqa.exact.solver import Solution, Solver
from sgqa.graph import SceneGraph


def settled(
    solver: Solver, questions: Sequence[str], graphs: Sequence[SceneGraph], guess: bool
) -> list[Solution | None]:
    """None for a detector's graph, which makes nothing certain; with `guess`, also where there is no one answer."""
    certain = [i for i, graph in enumerate(graphs) if all(o.score is None for o in graph.objects.values())]
    solved = dict(zip(certain, solver.solve_many([questions[i] for i in certain], [graphs[i] for i in certain])))
    solutions = map(solved.get, range(len(questions)))
    return [None if guess and found and _is_open(solver, found) else found for found in solutions]


def _is_open(solver: Solver, found: Solution) -> bool:
    """A question in the plural may ask for a list, or for the one object whose label is plural, such as "cars"."""
    lexicon = solver.meanings.lexicon
    groups = [name for name in found.answers if lexicon.is_plural(name) and name not in lexicon.plural_only]
    return bool(found.cause or found.ambiguous or (groups and len(found.answers) > 1))
