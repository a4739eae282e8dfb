"""What is known about words: categories, synonyms, kinds of attribute, relations and irregular forms."""

import re
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import Struct

from sgqa.errors import InputError
from sgqa.files import PathLike
from sgqa.formats.records import decode_text
from sgqa.text import stem

DEFAULT = Path(__file__).with_name("lexicon.yaml")


class Category(Struct, forbid_unknown_fields=True):
    members: list[str] = []
    called: list[str] = []
    within: str | None = None


class Kind(Struct, forbid_unknown_fields=True):
    values: list[str | list[str]] = []
    how: list[str] = []
    called: list[str] = []

    @property
    def groups(self) -> list[list[str]]:
        return [[value] if isinstance(value, str) else value for value in self.values]


class Relations(Struct, forbid_unknown_fields=True):
    same: list[list[str]] = []
    inverse: list[tuple[str, str]] = []
    symmetric: list[str] = []
    implies: dict[str, list[str]] = {}
    suggests: dict[str, list[str]] = {}
    similar: list[list[str]] = []
    places: list[list[str]] = []
    figurative: list[str] = []
    placing: list[str] = []
    postures: list[str] = []
    fixing: list[str] = []


class Lexicon(Struct, forbid_unknown_fields=True, dict=True):
    """See lexicon.yaml for what each part means."""

    categories: dict[str, Category] = {}
    includes: dict[str, list[str]] = {}
    otherwise: dict[str, list[str]] = {}
    given_names: list[str] = []
    titles: list[str] = []
    idioms: list[str] = []
    likenesses: list[str] = []
    anything: list[str] = []
    literal: list[str] = []
    vague: list[str] = []
    anyone: list[str] = []
    settings: list[str] = []
    views: list[str] = []
    scenes: list[str] = []
    venues: list[str] = []
    units: list[str] = []
    presence: list[str] = []
    attributes: dict[str, Kind] = {}
    inherent: list[str] = []
    lasting: list[str] = []
    traits: dict[str, list[str]] = {}
    synonyms: list[list[str]] = []
    aliases: list[list[str]] = []
    complements: list[tuple[str, str]] = []
    similar_attributes: list[list[str]] = []
    opposites: list[dict[str, str]] = []
    relations: Relations = msgspec.field(default_factory=Relations)
    verbs: dict[str, str] = {}
    plural_only: list[str] = []
    irregular_plurals: list[str] = []
    singulars: dict[str, str] = {}
    irregular_verbs: list[list[str]] = []

    @classmethod
    def load(cls, path: PathLike | None = None) -> Lexicon:
        """The shipped lexicon, with the entries of the file at `path` added."""
        try:
            entries = _merged(_shipped(), read_words(Path(path))) if path else _shipped()
            lexicon = msgspec.convert(entries, cls)
        except (yaml.YAMLError, msgspec.ValidationError, RecursionError) as error:
            raise InputError(f"{path}: {' '.join(str(error).split())}; follow the layout of {DEFAULT}") from None
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}; give a lexicon laid out like {DEFAULT}") from None
        for name, category in lexicon.categories.items():
            if category.within and category.within not in lexicon.categories:
                raise InputError(f"{path}: {name!r} is within {category.within!r}; add that category")
        if any(len(pair) != 2 for pair in lexicon.opposites):
            raise InputError(f"{path}: each entry of 'opposites' must name two relations")
        if not all(lexicon.otherwise.values()):
            raise InputError(f"{path}: each entry of 'otherwise' must say what else the name is")
        if any(len(forms) < 2 for forms in lexicon.irregular_verbs):
            raise InputError(f"{path}: each entry of 'irregular_verbs' must give a verb and its past participle")
        return lexicon

    @cached_property
    def _categories(self) -> dict[str, str]:
        members = {member: name for name, c in self.categories.items() for member in [name, *c.members]}
        return {stem(member): name for member, name in reversed(members.items())} | members

    @cached_property
    def alternatives(self) -> dict[str, list[str]]:
        """For a word with synonyms, all the ways to say it."""
        return {word: words for words in self.synonyms for word in words}

    @cached_property
    def synonym_groups(self) -> list[list[str]]:
        """`synonyms` and `aliases`. An alias of a word is also an alias of that word's `synonyms`."""
        aliases = [[other for word in group for other in self.alternatives.get(word, [word])] for group in self.aliases]
        return self.synonyms + aliases

    @cached_property
    def kinds(self) -> dict[str, list[tuple[str, list[str]]]]:
        """For an attribute, each kind that it is a value of, with the values that it does not exclude."""
        kinds: dict[str, list[tuple[str, list[str]]]] = {}
        for name, kind in self.attributes.items():
            for group in kind.groups:
                for value in group:
                    kinds.setdefault(value, []).append((name, group))
        return kinds

    @cached_property
    def opposite(self) -> dict[str, tuple[str, str]]:
        """For a relation, its opposite and its own short answer."""
        return {a: (b, pair[a]) for pair in self.opposites for a in pair for b in pair if a != b}

    @cached_property
    def participles(self) -> dict[str, str]:
        return {forms[0]: forms[1] for forms in self.irregular_verbs}

    @cached_property
    def _infinitives(self) -> dict[str, str]:
        return {form: forms[0] for forms in self.irregular_verbs for form in forms}

    @cached_property
    def _plurals(self) -> dict[str, str]:
        return {one: many for many, one in reversed(self.singulars.items())}

    @cached_property
    def broader(self) -> dict[str, set[str]]:
        """For a name, those that list it as a member."""
        groups = [*self.includes.items(), *((name, c.members) for name, c in self.categories.items())]
        broader: dict[str, set[str]] = {}
        for name, members in groups + [(c.within, [name]) for name, c in self.categories.items() if c.within]:
            for member in set(members) - {name}:
                broader.setdefault(member, set()).add(name)
        return broader

    def above(self, name: str) -> list[str]:
        """Everything that this is listed as a sort of, directly or not."""
        found = [name if name in self.broader else self.singulars.get(name, name.removesuffix("s"))]
        for narrower in found:
            found += sorted(self.broader.get(narrower, set()).difference(found))
        return found[1:]

    def category(self, name: str) -> str | None:
        return self._categories.get(name) or self._categories.get(stem(name))

    def is_plural(self, name: str) -> bool:
        last = name.rpartition(" ")[2]
        irregular = last in self.irregular_plurals or last in self.singulars
        return irregular or (name.endswith("s") and not name.endswith(("ss", "us", "is")))

    def plural(self, name: str) -> str:
        if self.is_plural(name):
            return name
        first, space, last = name.rpartition(" ")
        if last in self._plurals:
            return first + space + self._plurals[last]
        return name[:-3] + "men" if name.endswith("man") else with_s(name)

    def noun_key(self, word: str) -> str:
        """What a noun shares with its plural."""
        word = self.singulars.get(word, word)
        return stem(re.sub(r"(?<=..us)es$", "", word)) if word.endswith(("s", "e", "men")) else word

    def verb_key(self, word: str) -> str:
        """What the forms of a verb share."""
        if word in self._infinitives:
            word = self._infinitives[word]
        else:
            word = re.sub(r"(?<=..)ie[sd]$", "y", word)
            bare = re.sub(r"ing$|(?<!e)ed$|(?<![su])s$", "", word)
            word = bare if re.search("[aeiouy]", bare) else word
        return re.sub(r"(?<=.)(.)\1$", r"\1", re.sub(r"(?<=..)e$", "", word))


def with_s(word: str) -> str:
    """A regular plural, or a verb after "it"."""
    if word.endswith("y") and word[-2:-1] not in "aeou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


def with_ing(verb: str) -> str:
    return re.sub(r"(?<=[^e])e$", "", re.sub("ie$", "y", _doubled(verb))) + "ing"


def with_ed(verb: str) -> str:
    return re.sub("e$", "", re.sub(r"(?<=[^aeou])y$", "i", _doubled(verb))) + "ed"


def _doubled(verb: str) -> str:
    stressed = re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]|.*(trol|pel|mit|cur|wrap|plug|zip|quip)", verb)
    return verb + verb[-1] if stressed and verb not in ("limit", "vomit") else verb


def read_words(path: Path) -> Any:
    """A YAML file in which "on", "off" and "no" stay words."""
    return yaml.load(decode_text(path.read_bytes(), path), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def _shipped() -> dict[str, Any]:
    return read_words(DEFAULT)


def _merged(ours: Any, theirs: Any) -> Any:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return ours | {key: _merged(ours.get(key), value) for key, value in theirs.items()}
    if isinstance(ours, list) and isinstance(theirs, list):
        return ours + [item for item in theirs if item not in ours]
    return theirs
