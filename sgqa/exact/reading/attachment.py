"""In "the cup on the tray that is red", English lets either be the red one. Both are tried, and the graph decides."""

from collections.abc import Iterator
from typing import NamedTuple

from sgqa.exact.reading.spans import CONDITIONS, MORE, NOUNS, Tag
from sgqa.exact.words import Words

# The odds of the other attachment. People mostly mean the nearest noun, and more so than the grammar does.
RAISED, LOWERED, LOWERED_TO_THE = 0.1, 0.5, 3.0
_RELATIVES = ("that", "which", "who")


class Tree(NamedTuple):
    probability: float
    tags: tuple[Tag, ...]
    heads: tuple[int, ...]


def variants(words: Words, tree: Tree) -> list[Tree]:
    """The tree, and those in which one condition belongs to another noun. They share its probability."""
    tree = _paired(words, tree)
    if halves := _one_claim(words, tree):
        return halves
    moves = [*_raised(tree), *_lowered(words, tree)]
    tree = tree._replace(probability=tree.probability / (1 + sum(odds for odds, _, _ in moves)))
    return [tree, *(_moved(tree, i, "plain", noun, odds) for odds, i, noun in moves)]


def _moved(tree: Tree, word: int, link: str, head: int, share: float = 1) -> Tree:
    probability, tags, heads = tree
    tags = (*tags[:word], (tags[word][0], link), *tags[word + 1 :])
    return Tree(probability * share, tags, (*heads[:word], head, *heads[word + 1 :]))


def _conditions(tree: Tree, noun: int, *links: str) -> list[int]:
    return [
        i for i, (role, link) in enumerate(tree.tags) if tree.heads[i] == noun and role in CONDITIONS and link in links
    ]


def _paired(words: Words, tree: Tree) -> Tree:
    """In "Are the cup on the tray and the jug by the sink red?", only the last condition is asked of both."""
    for second, tag in enumerate(tree.tags):
        first = tree.heads[second]
        if tag == ("the", "and") and tree.heads[first] == first and _conditions(tree, first, "claim"):
            own = _conditions(tree, first, "plain", "claim")
            later = [i for i in own if i > second]
            claims = _conditions(tree, first, "claim")
            if words[0] == "is" and len(claims) == 2 and claims[0] < second < claims[1]:
                # "Is the coat white and the bag black?" asks for a white coat and a black bag.
                tree = _moved(_moved(tree, claims[0], "plain", first), claims[1], "plain", second)
                tags = (
                    ("a", link) if i in (first, second) else (role, link) for i, (role, link) in enumerate(tree.tags)
                )
                return tree._replace(tags=tuple(tags))
            if later[1:] and (own[0] < second or tree.tags[later[-1]][1] == "plain"):
                for i in later[:-1]:
                    tree = _moved(tree, i, "plain", second)
                return _moved(tree, later[-1], "claim", first)
    return tree


def _one_claim(words: Words, tree: Tree) -> list[Tree]:
    """ "Is the man marking the striker wearing red?" has no "and", so one of its two verbs describes a noun."""
    _, tags, heads = tree
    root = next((i for i, tag in enumerate(tags) if tag[0] == "the" and heads[i] == i), None)
    if root is None or len(claims := _conditions(tree, root, "claim")) != 2:
        return []
    first, second = claims
    noun = heads[second - 1] if tags[second - 1][0] == MORE else second - 1
    if tags[noun][0] not in NOUNS or heads[noun] != first or not words[second].endswith("ing"):
        return []
    if words[noun] in ("someone", "somebody", "anyone", "something", "anything"):
        return [_moved(tree, second, "plain", noun)]
    odds = (
        0.5 if _conditions(tree, root, "plain") or tags[noun][0] == "a" else 0.9
    )  # that the first says which is meant
    return [_moved(tree, first, "plain", root, odds), _moved(tree, second, "plain", noun, 1 - odds)]


def _raised(tree: Tree) -> Iterator[tuple[float, int, int]]:
    """The odds, a condition, and the noun before its own."""
    _, tags, heads = tree
    for i, (role, link) in enumerate(tags):
        noun, outer = heads[i], heads[heads[heads[i]]]
        is_nested = tags[noun][0] in NOUNS and tags[heads[noun]][0] == "rel" and tags[outer][0] in NOUNS
        if role in CONDITIONS and link == "plain" and is_nested and outer < noun < i:
            yield RAISED, i, outer


def _lowered(words: Words, tree: Tree) -> Iterator[tuple[float, int, int]]:
    """The odds, a condition, and the noun just before it, where that belongs to an earlier condition."""
    _, tags, heads = tree
    for i, (role, link) in enumerate(tags):
        outer = heads[i]
        if role not in CONDITIONS or link not in ("plain", "claim") or tags[outer][0] not in NOUNS or outer >= i:
            continue
        if link == "claim" and tags[outer][0] == "the":
            continue  # what is asked of it is no description
        start = min(j for j in range(i + 1) if _is_under(j, i, heads))
        last = max((j for j in range(start) if heads[j] != j or j == outer), default=outer)
        noun, between = heads[last] if tags[last][0] == MORE else last, words[last + 1 : start]
        follows = between[:1] in (*zip(_RELATIVES), ()) or (role == "inward" and between in (("the",), ("a",)))
        if follows and tags[noun][0] in NOUNS and tags[heads[noun]][0] == "rel" and _is_under(noun, outer, heads):
            yield LOWERED_TO_THE if tags[noun][0] == "the" else LOWERED, i, noun


def _is_under(word: int, ancestor: int, heads: tuple[int, ...]) -> bool:
    for _ in heads:  # so many steps are enough, even if the heads form a ring
        if word in (ancestor, heads[word]):
            break
        word = heads[word]
    return word == ancestor
