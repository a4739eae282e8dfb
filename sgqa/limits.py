"""Size limits of graphs and questions."""

from sgqa.errors import InputError

MAX_OBJECTS = 2_000
MAX_EDGES = 200_000
MAX_ATTRIBUTES = 100
MAX_LABEL_CHARACTERS = 500
MAX_QUESTION_CHARACTERS = 10_000
MAX_WORD_CHARACTERS = 100


def require_few(objects: int, edges: int, where: str) -> None:
    if objects > MAX_OBJECTS or edges > MAX_EDGES:
        raise InputError(f"{where} has over {MAX_OBJECTS} objects or {MAX_EDGES:,} relations; keep the most confident")
