"""Detects labels that do not assert their content: negations ("not on") and modal forms ("can open")."""

from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

from sgqa.exact.words import ENGLISH, Words, label_words

NEGATORS = frozenset(ENGLISH["negators"])
POSSESSION_VERBS = frozenset(ENGLISH["possession_verbs"])
_ABSENCE_RELATIONS = frozenset(map(label_words, ENGLISH["absence_relations"]))
_MODALS = frozenset(ENGLISH["modals"])
_COPULAS = frozenset(["is", "are", "be", "been", "being", "currently"])
_NEGATION_FILLERS = _COPULAS | {"longer", "yet", "has", "have", "does", "do", "a", "an"}
_SIGN_NOUNS = frozenset(ENGLISH["sign_nouns"])
_NULL_NAMES = {("nothing",), ("none",), ("nobody",), ("no", "one"), ("nowhere",)}


class Modality(Enum):
    ASSERTED = auto()
    NEGATED = auto()
    MODAL = auto()  # possible, required, past or future: the label says nothing about the present state


@lru_cache(50_000)
def get_modality(words: Words) -> Modality:
    """Classify the words of an attribute or a relation. A final "can" is a noun, as in "tin can"."""
    is_infinitive = words[:1] == ("to",) and words[1:2] in (("be",), ("do",))
    is_infinitive |= words[:2] == ("used", "to") and words[2:3] in (("be",), ("have",))
    if is_infinitive or not _MODALS.isdisjoint(words[:-1]):
        return Modality.MODAL
    return Modality.ASSERTED if NEGATORS.isdisjoint(words) else Modality.NEGATED


def is_asserted(label: str) -> bool:
    return get_modality(label_words(label)) is Modality.ASSERTED


def is_affirmative(label: str) -> bool:
    return get_modality(label_words(label)) is not Modality.NEGATED


def strip_copula(words: Words) -> Words:
    """Return ("open",) for "is_open"."""
    return words[1:] if words[1:] and words[0] in _COPULAS else words


def strip_negation(words: Words) -> Words:
    """Return the words that a negated label denies: ("open",) for "is not open" or "no longer open"."""
    return tuple(word for word in words if word not in NEGATORS and word not in _NEGATION_FILLERS)


def get_capability_adjectives(words: Words) -> set[str]:
    """Return the spellings of "openable" for "can open" or "can be opened", and nothing for other labels."""
    match words:
        case ("can", verb) | ("can", "be", verb) | ("able", "to", verb) if verb not in NEGATORS:
            stem = verb.removesuffix("ed").removesuffix("e")
            return {f"{stem}able", f"{stem}eable"}
    return set()


@lru_cache(50_000)
def is_negated_name(label: str) -> bool:
    """Whether a name such as "no helmet" or "nothing" states an absence. "no parking sign" and "no. 5 bus" do not."""
    words = label_words(label)
    if words in _NULL_NAMES:
        return True
    if len(words) < 2 or words[0] not in ("no", "not", "without") or words[1][0].isdigit():
        return False
    is_prohibition = len(words) > 2 and any(word.removesuffix("s") in _SIGN_NOUNS for word in words[2:])
    return not is_prohibition and not (words[2:] and words[1] in ENGLISH["negated_modifiers"])


def negates_object(label: str) -> bool:
    """Whether a relation such as "has no" or "without" states that its object does not exist."""
    return label_words(label)[-1:] in (("no",), ("without",))


def states_absence(label: str) -> bool:
    """Whether `label` is a relation such as "lacks" or "is missing", whose object is not present."""
    return strip_copula(label_words(label)) in _ABSENCE_RELATIONS


@lru_cache(50_000)
def get_possession(label: str) -> str | None:
    """Return "helmet" for an attribute such as "has helmet" or "wearing a helmet", and None for other labels."""
    words = strip_copula(label_words(label))
    if len(words) < 2 or words[0] not in POSSESSION_VERBS or words[1] == "been" or not is_asserted(label):
        return None
    return " ".join(word for word in words[1:] if word not in ("a", "an", "the")) or None


def get_negated_indices(words: Words) -> set[int]:
    """Return the indices of a name's negated modifiers: "stick" in "non-stick pan", "sugar" in "sugar-free soda"."""
    indices = {index + 1 for index, word in enumerate(words[:-1]) if word in NEGATORS}
    indices |= {index - 1 for index, word in enumerate(words[:-1]) if index and word == "free"}
    if "without" in words or ("with", "no") in pairwise(words):
        indices.update(range(min(indices, default=len(words)), len(words)))
    return {index for index in indices if not words[index][0].isdigit()}
