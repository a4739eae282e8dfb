"""Prepares packed graphs for label matching: one spelling per label, and only the facts that hold."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from sgqa.attributes import flag_to_text
from sgqa.data.packed import Graphs
from sgqa.exact.grounding.modality import is_affirmative, is_negated_name, negates_object
from sgqa.text import normal, strip_punctuation


@lru_cache(50_000)
def normalize_label(label: str) -> str:
    return flag_to_text(strip_punctuation(normal(label)))


def drop_negated(graphs: Graphs, labels: Sequence[str]) -> Graphs:
    """Remove negated edges, and objects that are stated to be absent. `labels` are normalized, by label id.

    An absent object has a name such as "no helmet", or has no box and occurs only after relations such as "has no".
    """
    is_absent = _test_labels(is_negated_name, graphs.name, labels)
    holds = _test_labels(is_affirmative, graphs.relation, labels)
    if not holds.all():
        is_absent |= find_denied_nodes(graphs, labels, negates_object)
        graphs = graphs.keep_edges(holds)
    return graphs.keep_nodes(~is_absent) if is_absent.any() else graphs


def find_denied_nodes(graphs: Graphs, labels: Sequence[str], predicate: Callable[[str], bool]) -> np.ndarray:
    """[N] whether a node has no box and occurs only as the object of relations that satisfy `predicate`."""
    is_denied = np.zeros(len(graphs.name), bool)
    denies_object = _test_labels(predicate, graphs.relation, labels)
    if not denies_object.any():
        return is_denied
    is_denied[graphs.receiver[denies_object]] = True
    is_denied[graphs.receiver[~denies_object]] = False
    is_denied[graphs.source] = False
    return is_denied & np.isnan(graphs.box[:, 0])


def _test_labels(predicate: Callable[[str], bool], label_ids: np.ndarray, labels: Sequence[str]) -> np.ndarray:
    """Return `predicate` for each of `label_ids`, evaluated once per distinct label."""
    results = np.zeros(len(labels), bool)
    distinct_ids = np.flatnonzero(np.bincount(label_ids))
    results[distinct_ids] = [predicate(labels[label_id]) for label_id in distinct_ids.tolist()]
    return results[label_ids]
