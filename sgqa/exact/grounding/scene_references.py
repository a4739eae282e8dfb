"""Decides whether a noun such as "the frame" or "this lab" refers to an object or to the whole scene."""

from sgqa.exact.grounding.labels import Grounding
from sgqa.exact.grounding.senses import Sense
from sgqa.exact.words import Words

_PLACE_CATEGORIES = ("room", "building", "place")
_DEICTIC_DETERMINERS = {"this", "our", "my", "your"}
_DETERMINERS = {"the", "that", "a", "an"} | _DEICTIC_DETERMINERS
_LOCATION_PREPOSITIONS = {"in", "on", "at", "inside", "within", "around", "across"}
_OWNER_VERBS = {"has", "have", "contain", "contains", "include", "includes"}
_LOOKUP_WORDS = {"what", "who", "is", "are", "'s", "there", "shown", "list", "name", "everything", "everyone"}


def find_object_indices(words: Words, grounding: Grounding) -> set[int]:
    """Return the indices of nouns that the parser would discard as words for the scene, but that need an object."""
    nouns = grounding.nouns
    indices = set()
    for index, word in enumerate(words):
        if not index or words[index - 1] not in _DETERMINERS:
            continue
        if words[index - 1 : index + 1] in (("this", "case"), ("that", "case")):  # an idiom
            continue
        key = nouns.key((word,))
        if key in nouns.venues or key in nouns.scenes:
            if not _is_location_or_owner(words, index):
                continue
            is_object = _has_object(word, grounding) or (
                key in nouns.venues and not is_scene(words, (word,), grounding)
            )
        else:
            is_object = (key in nouns.settings or key in nouns.views) and _is_object_mention(words, index, grounding)
        if is_object:
            indices.add(index)
    return indices


def _is_location_or_owner(words: Words, index: int) -> bool:
    """Whether `words[index]` is used as in "at the gate" or "the gate has", where the parser may discard it."""
    return not _LOCATION_PREPOSITIONS.isdisjoint(words[max(index - 2, 0) : index]) or not _OWNER_VERBS.isdisjoint(
        words[index + 1 : index + 2]
    )


def _has_object(word: str, grounding: Grounding) -> bool:
    return bool(grounding.collection.having("name", grounding.meanings.head, grounding.nouns.asked((word,))))


def _is_object_mention(words: Words, index: int, grounding: Grounding) -> bool:
    """Whether `words[index]`, a word for the image such as "picture" or "frame", refers to an object."""
    word = words[index]
    is_view = grounding.nouns.key((word,)) in grounding.nouns.views
    preposition = grounding.senses.asked(words[max(index - 2, 0) : index - 1] or ("",))
    if is_view and preposition == Sense(("on",)):  # the scene is "in the frame", never on it
        return True
    if len(grounding.collection) > 1 or not _has_object(word, grounding):
        return False
    if preposition not in (Sense(("in",)), Sense(("on",))):
        return is_view
    has_contents = grounding.called((word,))[grounding.edges(preposition, grounding.senses.stated).far].any()
    # "Is there a dog in the picture?" is about the scene even if a picture on the wall shows a man.
    is_specific = is_view or preposition == Sense(("on",)) or _LOOKUP_WORDS.issuperset(words[: index - 2])
    return bool(has_contents and is_specific)


def is_scene(question: Words, noun: Words, grounding: Grounding) -> bool:
    """Whether the definite singular `noun` in `question` refers to the whole scene."""
    nouns = grounding.nouns
    collection = grounding.collection
    if nouns.key(noun) in nouns.settings and not grounding.called_exactly(noun).any():
        return True
    # In a search, "in the kitchen" selects the graphs that have one.
    if len(collection) > 1 or len(noun) > 2 or grounding.called(noun[-1:]).any():
        return False
    if (noun[1:] and nouns.kinds(noun[0])) or nouns.sorts(noun[-1]) & {"sidewalk", "path"}:
        return False
    if any(nouns.asked(noun) & nouns.sorts(location) for location in collection.locations):
        return True
    head = nouns.key(noun[-1:])
    if head in nouns.scenes:
        return len(noun) == 1 or _is_deictic(question, noun)
    if head not in nouns.venues and nouns.sorts(" ".join(noun)).isdisjoint(_PLACE_CATEGORIES):
        return False
    if _is_deictic(question, noun):
        return True
    # A detector has no labels for rooms, so their absence from its graph is not evidence.
    containers = grounding.edges(Sense(("in",)), grounding.senses.stated).far
    return bool(collection.scored.any()) and not grounding.of_sort(*_PLACE_CATEGORIES)[containers].any()


def _is_deictic(question: Words, noun: Words) -> bool:
    return any(
        word in _DEICTIC_DETERMINERS and question[index : index + len(noun)] == noun
        for index, word in enumerate(question, 1)
    )
