"""What a graph's labels tell the reader about each word, so that it can read labels which it never met."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from sgqa.exact.words import Words, label_words
from sgqa.questions.lexicon import Lexicon

PARTS = ("name", "attribute", "relation", "kind")
HINTS = 2 * len(PARTS)  # for each part: the word is in such a label, and it follows the last word there
type Hints = tuple[int, ...]  # for each word, those bits
NAMED = 1  # the bit for a word of a name
OBJECT = 1 << HINTS  # the word refers to an object, although it can also mean the whole scene


class Hinter:
    def __init__(self, lexicon: Lexicon) -> None:
        self.key = lru_cache(100_000)(lambda word: (lexicon.noun_key(word), lexicon.verb_key(word)))
        self.marks = lru_cache(50_000)(self._marks)
        names = [name for kind, entry in lexicon.attributes.items() for name in (kind, *entry.called[:1])]
        self.kinds = frozenset().union(*(self.marks("kind", name) for name in names if name not in ("made", "small")))

    def _marks(self, part: str, label: str) -> frozenset[tuple]:
        keys = [self.key(word)[part == "relation"] for word in label_words(label)]
        return frozenset([(part, key) for key in keys] + [(part, *pair) for pair in pairwise(keys)])

    def index(self, labels: Iterable[tuple[str, str]]) -> frozenset[tuple]:
        """What `hints` needs to know of these (part, label) pairs."""
        return self.kinds.union(*(self.marks(part, label) for part, label in labels))

    def hints(self, words: Words, index: frozenset[tuple]) -> Hints:
        found, before = [], ("", "")
        for keys in map(self.key, words):
            bits = 0
            for i, part in enumerate(PARTS):
                key, last = keys[part == "relation"], before[part == "relation"]
                if (part, key) in index:
                    bits |= (3 if (part, last, key) in index else 1) << 2 * i
            found.append(bits)
            before = keys
        return tuple(found)
