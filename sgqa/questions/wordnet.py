"""wordnet.yaml, and how it is derived from WordNet 3.0: `python -m sgqa.questions.wordnet /usr/share/wordnet`.

All of a word's senses together match far too much (a mug is a person, and a bus a car). So a noun keeps one sense:
the one that agrees with lexicon.yaml, or else a physical sense with no rival of another sort.
"""

import sys
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sgqa.questions.lexicon import Lexicon, read_words

TABLE = Path(__file__).with_name("wordnet.yaml")
# WordNet's numbers for animals, artifacts, the body, food, natural objects, people, plants and substances.
_PHYSICAL = {5, 6, 8, 13, 17, 18, 20, 27}
# WordNet's members of these are not what people mean: a wagon is a container, and an umbrella a device.
_TOO_WIDE = {"container", "device", "instrument", "vessel", "machine", "seat", "light", "liquid", "chemical", "weight"}


class Table(NamedTuple):
    includes: dict[str, list[str]]
    synonyms: list[list[str]]
    nouns: list[str]  # these three hold common words
    verbs: list[str]
    adjectives: list[str]


@cache
def read_table() -> Table:
    """wordnet.yaml keeps its entries in blocks of text, which load many times faster than YAML's lists."""
    parts = {name: [entry.replace("_", " ") for entry in text.split()] for name, text in read_words(TABLE).items()}
    includes = {name: members.split(",") for name, members in (entry.split(":") for entry in parts.pop("includes"))}
    return Table(includes, [entry.split(",") for entry in parts.pop("synonyms")], **parts)


class Synset(NamedTuple):
    words: list[str]
    sort: int
    parents: list[str]


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.synsets: dict[str, Synset] = {}
        for f in self.rows("data.noun"):
            words = [_spaced(word) for word in f[4 : 4 + 2 * int(f[3], 16) : 2]]
            self.synsets[f[0]] = Synset(words, int(f[1]), [f[i + 1] for i in range(f.index("|")) if f[i] == "@"])
        self.senses = {_spaced(f[0]): f[-int(f[2]) :] for f in self.rows("index.noun")}  # commonest first
        self.uses: dict[str, Counter[str]] = defaultdict(Counter)  # by part of speech
        self.sense_uses: Counter[tuple[str, int]] = Counter()
        for key, sense, count in self.rows("cntlist.rev"):
            word, _, code = key.partition("%")
            self.uses[{"1": "noun", "2": "verb", "4": "adverb"}.get(code[0], "adjective")][word] += int(count)
            if code[0] == "1":
                self.sense_uses[_spaced(word), int(sense)] = int(count)

    def rows(self, name: str) -> Iterator[list[str]]:
        return (line.split() for line in (self.folder / name).read_text().splitlines() if not line.startswith(" "))

    def notice(self) -> list[str]:
        lines = (self.folder / "data.noun").read_text().splitlines()
        return [line.strip().partition(" ")[2] for line in lines if line.startswith(" ")]

    def chain(self, sense: str) -> list[str]:
        """The synsets above this one, nearest first."""
        parents = self.synsets[sense].parents
        return [*parents[:1], *(above for parent in parents[:1] for above in self.chain(parent))]

    def plain_sense(self, word: str) -> str | None:
        """The physical sense that a label most likely has, unless that is in doubt."""
        senses = [s for s in self.senses[word] if word in self.synsets[s].words]  # not proper names
        physical = [s for s in senses if self.synsets[s].sort in _PHYSICAL]
        if not physical:
            return None
        first, *others = physical
        uses = {s: self.sense_uses[word, self.senses[word].index(s) + 1] for s in senses}
        rivals = [s for s in others if self.synsets[s].sort != self.synsets[first].sort]
        is_person = self.synsets[first].sort == 18
        if any(3 * uses[s] >= uses[first] and (is_person or self.synsets[s].sort == 6) for s in rivals):
            return None
        return first if first == senses[0] or uses[first] or not is_person else None

    def mostly(self, part: str, least: int) -> list[str]:
        """Words used at least so often, and mostly as this part of speech."""
        counts = self.uses[part].items()
        total: Counter[str] = sum(self.uses.values(), Counter())
        return sorted(w for w, n in counts if n >= least and w.isalpha() and len(w) > 2 and 3 * n > total[w])


def derive(wordnet: WordNet, lexicon: Lexicon) -> tuple[dict[str, list[str]], list[list[str]]]:
    """What each noun includes, and the synonyms."""
    listed = {*lexicon.broader, *lexicon.includes, *lexicon.categories}
    aliased = {word for group in lexicon.synonyms + lexicon.aliases for word in group}
    aliased |= {word.removesuffix("s") for word in listed | aliased} - listed  # a headphone is no phone

    def above(word: str) -> set[str]:
        return set(lexicon.above(word)) if word in listed else set()

    @cache
    def sense(word: str) -> str | None:
        for candidate in wordnet.senses.get(word, ()) if above(word) else ():
            if any(above(word) & set(wordnet.synsets[s].words) for s in wordnet.chain(candidate)):
                return candidate
        if word in ("person", "animal"):  # WordNet files these apart from their members
            return wordnet.senses[word][0]
        return wordnet.plain_sense(word) if word in wordnet.senses and word.replace(" ", "").isalpha() else None

    def names(synset: str) -> list[str]:
        found = [word for word in wordnet.synsets[synset].words if sense(word) == synset]
        return sorted(found, key=lambda word: word not in listed)

    includes, synonyms = defaultdict(list), []
    for synset in wordnet.synsets:
        if not (words := names(synset)):
            continue
        chain = [found[0] for s in wordnet.chain(synset) if (found := names(s))]
        new = [word for word in words if word not in listed and word not in aliased]
        if words[0] in listed:  # it keeps its place, and gains only the steps on the way there
            reach = max((i for i, name in enumerate(chain) if name in above(words[0])), default=0)
            parents = [name for name in chain[:reach] if name not in listed and name not in aliased]
        else:
            parents = chain[:1] if new else []
        for parent in parents:
            if parent not in _TOO_WIDE:
                includes[parent].append(words[0] if words[0] in listed else new[0])
        if len(group := list(dict.fromkeys([*(words[:1] if words[0] in listed else []), *new]))) > 1:
            synonyms.append(group)
    return dict(sorted(includes.items())), sorted(synonyms)


def write(folder: Path) -> None:
    wordnet = WordNet(folder)
    includes, synonyms = derive(wordnet, Lexicon.load())
    lines = [f"# Derived from WordNet 3.0 by {Path(__file__).name}. Change lexicon.yaml, which takes precedence.", "#"]
    lines += [f"# {line}".rstrip() for line in wordnet.notice()]
    lines += ["includes: |", *_wrapped(f"{name}:{','.join(members)}" for name, members in includes.items())]
    lines += ["synonyms: |", *_wrapped(",".join(group) for group in synonyms)]
    for part in ("noun", "verb", "adjective"):
        lines += [f"{part}s: |", *_wrapped(wordnet.mostly(part, least=1 if part == "adjective" else 2))]
    TABLE.write_text("\n".join(lines) + "\n")


def _wrapped(entries: Iterable[str]) -> list[str]:
    text = " ".join(entry.replace(" ", "_") for entry in entries)
    return textwrap.wrap(text, 120, initial_indent="  ", subsequent_indent="  ", break_long_words=False)


def _spaced(word: str) -> str:
    return word.replace("_", " ").replace("-", " ")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
