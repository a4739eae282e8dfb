"""What the steps of one query's execution share: the graphs, and the reasons that some have no answer."""

from typing import Literal, NamedTuple

import numpy as np

from sgqa.exact.grounding.labels import Grounding
from sgqa.exact.grounding.selection import Selection
from sgqa.exact.running.describe import Describer

type Cause = Literal["absent", "unrecorded", "not understood"]


class Doubt(NamedTuple):
    graphs: np.ndarray  # [G] whether each has no answer, for this reason
    cause: Cause
    reason: str


class Mode(NamedTuple):
    """How a condition is meant. It does not reach the noun phrases inside the condition."""

    few: bool = False  # what is stated is enough, and boxes need add nothing to it
    single: bool = False  # one object is meant
    rivals: np.ndarray | None = None  # [N] whom a superlative is among, if not those that it narrows
    hopeful: bool = False  # an object with no color may be taken to have any


PLAIN = Mode()


class Inquiry:
    def __init__(self, grounding: Grounding, describer: Describer) -> None:
        self.grounding, self.collection, self.say = grounding, grounding.collection, describer
        self.doubts: list[Doubt] = []  # the first that touches a graph is the one to report
        self.ungrounded = np.zeros(len(self.collection), bool)  # [G] whether some phrase fits no label there
        self.vague = np.zeros(len(self.collection), bool)  # [G] whether a phrase for one object fits several
        self.blanks = False  # whether a color, or the like, was sought of an object that has none
        self.everything = Selection(self.collection.node_weight)
        self.group = self.everything  # what "each other" means

    def doubt(self, graphs: np.ndarray, cause: Cause, reason: str) -> None:
        if graphs.any():
            self.doubts.append(Doubt(graphs, cause, reason))

    def unrecorded(self, graphs: np.ndarray, what: str) -> None:
        self.doubt(graphs, "unrecorded", f"The graph does not record {what}.")
