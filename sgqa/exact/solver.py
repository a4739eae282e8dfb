"""Reads a question, runs its likeliest readings on graphs, and says what they agree on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from sgqa.errors import InputError
from sgqa.exact.grounding.collection import Collection
from sgqa.exact.grounding.labels import Grounding
from sgqa.exact.grounding.meanings import Meanings
from sgqa.exact.grounding.modality import states_absence
from sgqa.exact.grounding.uncertainty import PossibleMatcher
from sgqa.exact.query import Not, Query, Relation, Things, get_content_words, is_monotonic, walk_query
from sgqa.exact.reading.preprocessing import PreparedQuestion, QuestionPreprocessor
from sgqa.exact.reading.reader import QueryReader, Readings
from sgqa.exact.reading.search_phrasing import COLLECTION_NOUNS
from sgqa.exact.running.describe import Describer
from sgqa.exact.running.execute import Outcome, execute
from sgqa.exact.running.inquiry import Cause
from sgqa.exact.running.setting import within_scene
from sgqa.exact.words import Words
from sgqa.files import PathLike
from sgqa.graph import SceneGraph
from sgqa.questions.lexicon import Lexicon

UNKNOWN = "unknown"
# The belief that the readings need: if the best finds something, if it finds nothing, and if its words fit no label.
LEAST_BELIEF, LEAST_BELIEF_IN_NOTHING, LEAST_BELIEF_IN_STRANGE_WORDS = 0.02, 0.2, 0.4
LEAST_AGREEMENT = 0.7  # the share of the readings' weight that must give one answer
# People mostly ask about what is there, so a reading counts for less if it finds nothing, if some of its words fit no
# label, if a description fails to single out its object, or if it has no answer.
EMPTY, UNGROUNDED, VAGUE, UNANSWERED = 0.4, 0.15, 0.04, 0.02
_SEARCH_ADVICE = 'Reword the search as a question about one graph, such as "Is there a dog on a sofa?".'


@dataclass(frozen=True)
class Solution:
    text: str  # "unknown" if there is no answer; several are joined by ", "
    probability: float = 0.0  # of the reading, times a detector's confidence
    objects: tuple[str, ...] = ()  # the ids that the answer rests on: first what was asked about
    relations: tuple[tuple[str, str, str], ...] = ()  # the edges that it rests on, as the graph has them
    reading: str | None = None
    reason: str | None = None
    cause: Cause | None = None
    answers: tuple[str, ...] = ()  # the parts of `text`
    ambiguous: bool = False  # one answer was asked for, and several fit
    query: Query | None = None  # the reading, if the question was understood
    beyond: bool = False  # the question asks for more than a graph can hold
    corrections: tuple[tuple[str, str], ...] = ()  # each misspelled word, and the word that replaced it


class Hit(NamedTuple):
    id: str
    solution: Solution


@dataclass
class _Run:
    query: Query
    reading: str
    outcome: Outcome
    answered: np.ndarray  # [G]
    weight: np.ndarray  # [G] the reading's probability, times how well it fits each graph
    matcher: PossibleMatcher
    describer: Describer

    @cached_property
    def upper_bound(self) -> Outcome | None:
        """The outcome if every possible match holds, or None if all matches are certain."""
        return execute(self.query, self.matcher, self.describer) if self.matcher.has_candidates else None

    def describe_uncertainty(self, graph: int) -> str:
        """Name the possible matches among the upper bound's evidence, or else in all of `graph`."""
        nodes = self.matcher.collection.nodes(graph)
        selections = self.upper_bound.result.evidence if self.upper_bound else []
        evidence = [node for selection in selections for node in selection.evidence(selection.chosen(nodes))[0]]
        return self.matcher.describe_candidates(evidence) or self.matcher.describe_candidates(
            range(nodes.start, nodes.stop)
        )

    def is_uncertain(self, graph: int) -> bool:
        """Whether a possible match would change the truth value or count for `graph`."""
        if self.query.operation not in ("verify", "count") and not any(
            isinstance(node, Not) for node in walk_query(self.query)
        ):
            return False
        if not (outcome := self.upper_bound):
            return False
        return not _get_answered(outcome)[graph] or outcome.result.answers(graph) != self.outcome.result.answers(graph)


class Solver:
    """Exact answers. `reader` is a reader.pt, and `lexicon` a file that adds to the shipped lexicon."""

    def __init__(self, reader: PathLike | None = None, lexicon: PathLike | None = None) -> None:
        self.meanings = Meanings(Lexicon.load(lexicon))
        self.reader = QueryReader.load(reader, self.meanings.lexicon)
        self.describer = Describer(self.meanings)
        self.preprocessor = QuestionPreprocessor(self.meanings, self.reader.vocab)

    def solve(self, question: str, graph: SceneGraph) -> Solution:
        return self.solve_many([question], [graph])[0]

    def solve_many(self, questions: Sequence[str], graphs: Sequence[SceneGraph]) -> list[Solution]:
        """Each question on the graph in the same position."""
        if isinstance(questions, str) or len(questions) != len(graphs):
            raise InputError(f"give a list of questions and a graph for each, not {len(questions)} and {len(graphs)}")
        prepared = {key: Collection({"": graph}) for key, graph in {id(graph): graph for graph in graphs}.items()}
        collections = [prepared[id(graph)] for graph in graphs]
        inputs = [
            self.preprocessor.prepare(question, collection) for question, collection in zip(questions, collections)
        ]
        readings = self.reader.read([(question.words, question.hints) for question in inputs])
        return [
            self._build_solution(question, reading, self._run(reading, collection), collection, 0)
            for question, reading, collection in zip(inputs, readings, collections)
        ]

    def search(self, question: str, graphs: Collection | Mapping[str, SceneGraph], top: int | None = 10) -> list[Hit]:
        """The graphs whose answer is not "no", "0" or "unknown": the most confident first, or the greatest counts.

        Raises InputError if `question` was not understood, so an empty list always means that no graph matches.
        """
        if top is not None and top < 1:
            raise InputError(f"top is {top}; ask for at least one graph, or None for all")
        collection = graphs if isinstance(graphs, Collection) else Collection(graphs)
        prepared = self.preprocessor.prepare(question, collection, is_search=True)
        (readings,) = self.reader.read([(prepared.words, prepared.hints)])
        if not (runs := self._run(readings, collection)) or readings.belief < LEAST_BELIEF:
            raise InputError(f"{self._not_understood(readings)} {_SEARCH_ADVICE}")
        leading = np.argmax([run.weight for run in runs], 0), np.arange(len(collection))
        results = [run.outcome.result for run in runs]
        confidence = np.array([result.confidence * run.answered for result, run in zip(results, runs)])[leading]
        amount = np.array([np.zeros(len(collection)) if r.amount is None else r.amount for r in results])[leading]
        order = np.lexsort((-confidence, -amount))
        order = order[confidence[order] > 0].tolist()
        candidates = (
            Hit(collection.ids[g], self._build_solution(prepared, readings, runs, collection, g)) for g in order
        )
        hits = list(islice((hit for hit in candidates if not hit.solution.cause), top))
        if hits or not len(collection):
            return hits
        if reason := self._explain_empty_search(prepared, readings, runs, collection, next(iter(order), None)):
            raise InputError(f"{reason} {_SEARCH_ADVICE}")
        return []

    def _explain_empty_search(
        self,
        question: PreparedQuestion,
        readings: Readings,
        runs: list[_Run],
        collection: Collection,
        rejected_graph: int | None,
    ) -> str | None:
        """Return why zero hits are inconclusive, if they are. `rejected_graph` matched, but its answer is unknown."""
        solution = self._build_solution(question, readings, runs, collection, rejected_graph or 0)
        if rejected_graph is not None or solution.cause == "not understood":
            return solution.reason
        run = runs[0]
        for word in get_content_words(run.query):
            if word in question.unknown_words:
                return _describe_unknown_word(word, question.unknown_words[word])
        if _may_refer_to_collection(run.query, run.matcher):
            return f'The search was not understood: it was read as "{run.reading}".'
        if outcome := run.upper_bound:
            matches = np.flatnonzero((outcome.result.confidence > 0) & _get_answered(outcome) & ~collection.scored)
            if len(matches):
                return run.describe_uncertainty(int(matches[0]))
        return None

    def _build_solution(
        self, question: PreparedQuestion, readings: Readings, runs: list[_Run], collection: Collection, graph: int
    ) -> Solution:
        """Return the answer for `graph`, or "unknown" if it depends on a word whose match is uncertain."""
        solution = self._decide(readings, runs, collection, graph)
        is_certain = solution.query and solution.text == "yes" and is_monotonic(solution.query)
        # A detector's graph yields probabilities, which are weighed against the photo, and not claims.
        if solution.query and not is_certain and not collection.scored[graph]:
            run = max(runs, key=lambda run: run.weight[graph])
            unknown = Solution(UNKNOWN, reading=solution.reading, query=solution.query)
            if word := next(filter(question.unknown_words.get, get_content_words(run.query)), None):
                solution = replace(
                    unknown, cause="not understood", reason=_describe_unknown_word(word, question.unknown_words[word])
                )
            elif not solution.cause and run.is_uncertain(graph):
                solution = replace(unknown, cause="unrecorded", reason=run.describe_uncertainty(graph))
        return replace(solution, corrections=question.corrections) if question.corrections else solution

    def _run(self, readings: Readings, collection: Collection) -> list[_Run]:
        nodes = (node for _, query in readings.found[:1] for node in walk_query(query))
        if any(isinstance(node, Relation) and states_absence(" ".join(node.words)) for node in nodes):
            collection = collection.include_missing_objects()
        grounding, runs = Grounding(collection, self.meanings), []
        for probability, query in readings.found:
            if probability < UNANSWERED / 2 * readings.found[0].probability:
                break  # it could not change the answer
            query, scene = within_scene(query, readings.words, grounding)
            outcome = execute(query, grounding, self.describer)
            answered = _get_answered(outcome)
            fit = np.where(outcome.ungrounded, UNGROUNDED, np.where(outcome.result.confidence > 0, 1, EMPTY))
            fit = fit * np.where(outcome.vague, VAGUE, 1)
            reading = self.describer.query(query) + (f', taking "the {scene}" for the whole scene' if scene else "")
            weight = probability * np.where(answered, fit, UNANSWERED)
            matcher = PossibleMatcher(collection, self.meanings, query)
            runs.append(_Run(query, reading, outcome, answered, weight, matcher, self.describer))
        return runs

    def _not_understood(self, readings: Readings) -> str:
        words = " ".join(readings.strays or readings.words)
        if readings.beyond > 0.5:
            return f'The question was not understood: "{words}" asks for more than objects, attributes and relations.'
        if readings.strays:
            return f'The question was not wholly understood: "{words}" has no part in any reading.'
        return f'The question was not wholly understood: "{words}" fits together in no known way.'

    def _unread(self, readings: Readings) -> Solution:
        reason = self._not_understood(readings)
        return Solution(UNKNOWN, reason=reason, cause="not understood", beyond=readings.beyond > 0.5)

    def _decide(self, readings: Readings, runs: list[_Run], collection: Collection, graph: int) -> Solution:
        if not runs:
            return self._unread(readings)
        runs = sorted(runs, key=lambda run: -run.weight[graph])
        answers = [tuple(run.outcome.result.answers(graph)) if run.answered[graph] else () for run in runs]
        votes: dict[tuple[str, ...], float] = defaultdict(float)
        for run, answer in zip(runs, answers):
            votes[answer] += float(run.weight[graph])
        best, answer, result = runs[0], answers[0], runs[0].outcome.result
        # A reading that fits the graph is believed even if it sounded like another sort of question.
        fits = bool(answer) and result.confidence[graph] > 0 and not best.outcome.ungrounded[graph]
        belief = readings.valid if fits else readings.belief
        doubtful = readings.beyond > 0.5 and not (fits and best.weight[graph] > LEAST_AGREEMENT)
        needed = LEAST_BELIEF_IN_STRANGE_WORDS if best.outcome.ungrounded[graph] else LEAST_BELIEF_IN_NOTHING
        if doubtful or belief < (LEAST_BELIEF if fits else needed):
            return self._unread(readings)
        if not answer:
            doubt = next(doubt for doubt in best.outcome.doubts if doubt.graphs[graph])
            return Solution(UNKNOWN, reading=best.reading, reason=doubt.reason, cause=doubt.cause, query=best.query)
        if (agreement := votes[answer] / sum(votes.values())) < LEAST_AGREEMENT:
            rival = next(run.reading for run, other in zip(runs, answers) if other != answer)
            reason = f"The question was not wholly understood: it may ask {best.reading}, or {rival}."
            return Solution(UNKNOWN, reading=best.reading, reason=reason, cause="not understood")
        if result.single and collection.scored[graph]:  # a detector's other labels are rivals, not further answers
            answer = answer[:1]
        # Likewise its other objects are rivals for being the one meant.
        most = 1 if collection.scored[graph] and best.query.operation not in ("count", "list") else None
        found = [part.evidence(part.chosen(collection.nodes(graph))[:most]) for part in result.evidence]
        nodes = list(dict.fromkeys(node for these, _ in found for node in these))
        ids, packed = dict(zip(nodes, collection.object_ids(graph, nodes))), collection.graphs
        triples = tuple(
            (ids[packed.source[edge]], collection.written[packed.relation[edge]], ids[packed.receiver[edge]])
            for edge in dict.fromkeys(edge for _, edges in found for edge in edges)
        )
        probability = agreement * min(1, belief)
        probability *= float(result.confidence[graph]) or 1
        ambiguous = result.single and len(answer) > 1
        evidence = tuple(ids.values()), triples
        return Solution(
            ", ".join(answer), probability, *evidence, best.reading, None, None, answer, ambiguous, best.query
        )


def _may_refer_to_collection(query: Query, grounding: Grounding) -> bool:
    """Whether a noun that was read as an object may mean the graphs, as in "Which albums have a giraffe?"."""
    nouns = [
        node.words for node in walk_query(query) if isinstance(node, Things) and not grounding.is_anything(node.words)
    ]
    missing_nouns = [noun for noun in nouns if not grounding.called(noun[-1:]).any()]
    if any(noun[-1] in COLLECTION_NOUNS for noun in missing_nouns):
        return True
    subject = query.subjects[0]
    if query.operation not in ("name", "list") or subject.definite or subject.words not in nouns:
        return False
    return subject.words[-1] in COLLECTION_NOUNS or (missing_nouns == [subject.words] and len(nouns) > 1)


def _get_answered(outcome: Outcome) -> np.ndarray:
    """[G] whether each graph has an answer."""
    return ~np.any([np.zeros_like(outcome.vague), *(doubt.graphs for doubt in outcome.doubts)], 0)


def _describe_unknown_word(word: str, similar_words: Words) -> str:
    suggestion = f' The nearest word in a label is "{similar_words[0]}".' if similar_words else ""
    return f'The question was not understood: "{word}" is in no label and not in the lexicon.{suggestion}'
