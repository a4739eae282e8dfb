"""The reader's tags as a tree. Each word has a role, and each span a head: the span that it belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from sgqa.exact.words import ENGLISH, Words
from sgqa.questions.lexicon import Lexicon

FILLER, CHATTER, MORE = "filler", "chatter", "more"  # "more" continues the span of its head
NOUNS = ("a", "the")
CONDITIONS = ("is", "rel", "inward", "same", "different")
LINKS = ("plain", "claim", "and", "or", "except", "owned")
type Tag = tuple[str, str]  # a role, and the link to the head
TAGS: tuple[Tag, ...] = (
    *((role, "plain") for role in (FILLER, CHATTER, MORE, "not", "quantity", "kind")),
    *((role, link) for role in NOUNS + CONDITIONS for link in LINKS),
)

_DETERMINERS, _PRONOUNS = set(ENGLISH["determiners"]), set(ENGLISH["pronouns"])
_PREPOSITIONS, _DIRECTING = set(ENGLISH["prepositions"]), set(ENGLISH["directing"])
_HAVE = ("has", "have", "got", "having")
_HALVES = {"upper": "top", "lower": "bottom"}


class InvalidError(Exception):
    """The tags form no query."""


def require(condition: object) -> None:
    if not condition:
        raise InvalidError


@dataclass(eq=False)
class Span:
    role: str
    link: str
    words: Words
    children: list[Span] = field(default_factory=list)
    bare: bool = False  # a noun with no determiner

    def take(self, roles: Sequence[str], links: Sequence[str] = LINKS) -> list[Span]:
        """Remove these children. One that nothing takes would be ignored, so it makes the tags invalid."""
        taken = [child for child in self.children if child.role in roles and child.link in links]
        self.children = [child for child in self.children if child not in taken]
        return taken

    def take_one(self, roles: Sequence[str], links: Sequence[str] = LINKS) -> Span | None:
        taken = self.take(roles, links)
        require(len(taken) <= 1)
        return taken[0] if taken else None

    def conjuncts(self) -> tuple[list[Span], bool]:
        """This span with those joined to it, and whether by "and"."""
        spans = [self]
        for span in spans:
            spans += span.take(NOUNS if self.role in NOUNS else CONDITIONS, ("and", "or"))
        links = {span.link for span in spans[1:]}
        require(len(links) <= 1)
        return spans, "or" not in links


def tree(words: Words, tags: Sequence[Tag], heads: Sequence[int], lexicon: Lexicon) -> list[Span]:
    """The spans, root first. A span's first word has its head's in `heads`, and its other words have that word."""
    spans = {i: Span(*tag, (words[i],)) for i, tag in enumerate(tags) if tag[0] not in (FILLER, CHATTER, MORE)}
    further = [i for i, (role, _) in enumerate(tags) if role == MORE]
    for i in sorted(further, key=lambda i: i < heads[i]):  # "on" follows "sitting" in "On what is he sitting?"
        owns = words[i] in ("his", "her", "their") or words[i + 1 : i + 2] == ("'s",)
        require(not (owns and i < heads[i] and spans[heads[i]].role in NOUNS))  # a "man's bag" is no "bag man"
        spans[heads[i]].words += (words[i],)
    roots = [span for i, span in spans.items() if heads[i] == i]
    require(len(roots) == 1)
    for i, span in spans.items():
        if heads[i] != i:
            spans[heads[i]].children.append(span)
        if span.role in NOUNS and span.words[1:] and span.words[-1] == "of" and i in heads[i + len(span.words) :]:
            span.words = span.words[:-1]  # its owner follows
        if span.role == "rel" and _loses_preposition(words, i, tags, heads) and not span.words[1:]:
            span.words += (words[i + 1],)
        require(_is_whole(span))
        # In "the people holding something", it is not the something that holds.
        is_subject = span.role in NOUNS and spans[heads[i]].role == "inward"
        require(not (is_subject and heads[i] < i and words[heads[i]].endswith("ing")))
        if span.role in NOUNS:
            span.bare = _DETERMINERS.isdisjoint(words[max(i - 1, 0) : i]) and span.words[0] not in _PRONOUNS
            is_name = len(span.words[-1]) == 1 or span.words[-1][0].isdigit() or span.words[0] in lexicon.given_names
            if span.bare and spans[heads[i]].role == "rel" and span.link == "plain" and not is_name:
                span.role = "a" if _DETERMINERS.isdisjoint(words[heads[i] : i]) else span.role  # "wearing gloves"
        elif span.role == "is" and ("upper" in words or "half" in words):  # there, "lower" is no comparative
            span.words = tuple(_HALVES.get(word, word) for word in span.words)
    for i, span in spans.items():
        require(_keeps_its_sense(words, i, span, tags))
        if span.role in CONDITIONS and spans[heads[i]].role in NOUNS:
            require(_agrees(words[:i], span, spans[heads[i]], lexicon))
        elif span.words == ("all",) and span.role == "quantity" and _is_one(words, heads[i], i, lexicon):
            spans[heads[i]].children.remove(span)  # "Is this bear all alone?"
            continue
        if span.words[-1] in _HAVE and _ignores(words, tags, "hand", "hands"):
            span.words = ("holding",)  # "What has she got in hand?"
        elif span.role == "inward" and span.words[1:] in (("hand",), ("hands",)) and "in" in words[i:]:
            span.words = ("holding",) if span.words[0] in _HAVE else span.words[:1]  # "holding in his hands"
    _share_words(words, spans, lexicon)
    _replace_ones(list(spans.values()), roots[0])
    return [roots[0], *(span for span in spans.values() if span is not roots[0])]


def _ignores(words: Words, tags: Sequence[Tag], *sought: str) -> bool:
    return any(word in sought and role == FILLER for word, (role, _) in zip(words, tags))


def _loses_preposition(words: Words, i: int, tags: Sequence[Tag], heads: Sequence[int]) -> bool:
    """Whether the "at" of "looking at the camera" was taken for filler."""
    follows = words[i + 1 : i + 2] in (("at",), ("in",), ("on",), ("into",)) and tags[i + 1][0] == FILLER
    return follows and words[i].endswith(("ing", "ed")) and i in heads[i + 2 : i + 4]


def _is_one(words: Words, noun: int, end: int, lexicon: Lexicon) -> bool:
    """Whether a noun before `end` is asked about in the singular."""
    return noun < end and words[0] == "is" and not any(map(lexicon.is_plural, words[noun:end]))


def _keeps_its_sense(words: Words, i: int, span: Span, tags: Sequence[Tag]) -> bool:
    """Whether the word before the span at `i` can be parted from it."""
    before = [j for j in range(i) if words[j] not in ("the", "a", "an")]
    if span.role == "is" and span.words[0] in ("left", "right"):
        verbs = [words[j] for j in before if words[j] not in ("to", "toward", "towards")]
        return _DIRECTING.isdisjoint(verbs[-1:])
    is_said_to_be = span.link == "claim" or (span.link == "plain" and words[:2] == ("what", "is") and i <= 4)
    if span.role in NOUNS and is_said_to_be and before and tags[before[-1]][0] == FILLER:
        return words[before[-1]] not in ("on", "in", "at", "under", "with", "left")  # what is on a shelf is no shelf
    return True


def _agrees(before: Words, span: Span, noun: Span, lexicon: Lexicon) -> bool:
    """In "men near the girl who is sitting" the girl sits, and in "a man near cars that are red" the cars are red."""
    start = len(before) - next((n for n, word in enumerate(before[:-5:-1]) if word in ("that", "which", "who")), -1)
    if span.role == "inward" or start > len(before) or start < 2 or before[start - 2] in (",", ".", "and", "is"):
        return True
    verb, *others = (*before[start:], span.words[0])
    if not {*others[:-1]} <= {"not", "made", "of"} or noun.words[-1] in _PRONOUNS or "of" in noun.words:
        return True
    if before[start - 2] == noun.words[-1] or any(child.link in ("and", "or") for child in noun.children):
        return True  # people slip, so only a noun further off is held to it
    plural = lexicon.is_plural(noun.words[-1])
    if verb in ("is", "has", "looks", "wears", "holds", "does"):
        return not plural or lexicon.is_plural(before[start - 2])
    return plural or verb not in ("are", "look") or not lexicon.is_plural(before[start - 2])


def _is_whole(span: Span) -> bool:
    """Whether the words could be a noun phrase or a relation, and not a piece cut wrongly from two."""
    first, last = span.words[0], span.words[-1]
    if span.role in NOUNS:
        asks = first in ("what", "who", "whom", "whose") and len(span.words) > 1
        dangles = span.words[1:] and (last in _PREPOSITIONS or last in ("her", "his", "their", "done"))
        is_clause = first.endswith("ing") and span.words[1:2] in (("a",), ("an",), ("the",)) and span.words[2:]
        cut = last in ("of", "and", "or", "by", "the", "is", "are") or first in ("of", "by")
        return not (asks or dangles or is_clause or cut or "considered" in span.words)
    if span.role == "is" and last in ("likely", "probably", "frequently", "often", "usually", "half", "handed"):
        return first != last and last != "likely"
    return span.role not in ("rel", "inward") or last not in ("being", "getting", "been", "is", "are", "the")


def _share_words(words: Words, spans: dict[int, Span], lexicon: Lexicon) -> None:
    """Supply what is left unsaid in "red cups or plates", and in "the red and the blue cup"."""
    is_attribute = lexicon.kinds.__contains__
    for (_, first), (i, second) in pairwise((i, span) for i, span in spans.items() if span.role in NOUNS):
        if second not in first.children or second.link not in ("and", "or"):
            continue
        is_plain = len(second.words) == 1 or (words[i - 1] == "or" and not any(map(is_attribute, second.words)))
        if words[i - 1] in ("or", "and") and is_plain:
            second.words = (*takewhile(is_attribute, first.words[:-1]), *second.words)
        elif all(map(is_attribute, (*first.words, second.words[0]))):
            is_object = any(first in span.children and span.role == "rel" for span in spans.values())
            if is_object and words[i - 1] == "and" and not lexicon.is_plural(second.words[-1]):
                first.children.remove(second)  # "in the red and green bag" has one bag
                first.words += ("and", *second.words)
                first.children, second.children = first.children + second.children, []
            else:
                first.words += second.words[1:]


def _replace_ones(spans: list[Span], root: Span) -> None:
    """Take "the blue one", and "Mary's" with nothing after it, for another of what the question is about."""
    if root.role not in NOUNS or root.words[-1] in _PRONOUNS:
        return
    # Alone, "the one" is so only in a comparison. In "held by the one in the hat" it is not.
    comparing = [span for span in spans if span.role in ("same", "different") or span.words[-1] == "than"]
    for span in spans:
        compared = span.link == "and" or any(span in other.children for other in comparing)
        is_one = span.words[-1] in ("one", "ones") and span.words[0] not in ("no", "each", "which")
        stands_in = is_one and span.link not in ("claim", "or") and (compared or span.words[1:])
        if span.role in NOUNS and (stands_in or span.words == ("'s",)):
            span.words, span.bare = (*span.words[:-1], root.words[-1]), False
