"""The words that a reading would ignore. Wrong answers come from those, so a reading with any is dropped."""

from collections.abc import Sequence

from sgqa.exact.reading.hints import NAMED, OBJECT
from sgqa.exact.reading.spans import CHATTER, FILLER, Tag
from sgqa.exact.words import ENGLISH, Words
from sgqa.questions.lexicon import Lexicon

_NEEDS = {word: set(needs.split()) for needs, words in ENGLISH["needs"].items() for word in words}
_TELLING, _HARMLESS = set(ENGLISH["telling"]), set(ENGLISH["harmless"])
_THANKS = set(ENGLISH["thanks"])
_SPEAKERS = {"you", "i", "we", "one", "there", "they"}
_FACTUAL_CAN = _SPEAKERS | {"u", "anyone", "someone", "please", "see", "seen", "find", "found", "spotted", "observed"}


class Strays:
    def __init__(self, fillers: dict[str, list[str]], lexicon: Lexicon) -> None:
        """`fillers` has the words that the grammar leaves out of each operation's queries."""
        self.fillers = {operation: {*words, *_HARMLESS} for operation, words in fillers.items()}
        self.scenes = {*lexicon.settings, *lexicon.scenes, *lexicon.venues}

    def __call__(self, operation: str, words: Words, hints: Sequence[int], tags: Sequence[Tag], chatty: bool) -> Words:
        """Only known function words may be ignored and, if `chatty`, small talk before or after the question."""
        roles = [role for role, _ in tags]
        used = [i for i, role in enumerate(roles) if role not in (FILLER, CHATTER)] or [0]
        stops = [i for i, word in enumerate(words) if word in (",", ".")]
        start = max([i for i in stops if i < used[0] and CHATTER in roles[:i]], default=0)
        end = min([i for i in stops if i > used[-1] and CHATTER in roles[i:]], default=len(words))
        parts = {operation, *(part for tag in tags for part in tag), *(f"word:{words[i]}" for i in used)}

        def is_stray(i: int, word: str) -> bool:
            # Small talk after a question is set off by punctuation, unless it is a word of thanks.
            is_aside = roles[i] == CHATTER and (i < used[0] or word in _THANKS or "thanks" in words[used[-1] : i])
            if chatty and (is_aside or not start <= i < end):
                return False
            if hints[i] & OBJECT:
                return True
            if word in _NEEDS and parts.isdisjoint(_NEEDS[word]) and not _is_formula(words, i):
                return True
            if word in ("can", "could") and _FACTUAL_CAN.isdisjoint(
                words
            ):  # "What can be opened?" is not "What is open?"
                return True
            if words[max(i - 1, 0) : i + 1] == ("the", "well") or (word == "use" and operation == "verify"):
                return True
            if word == "they" and i + 1 in used and tags[i + 1][0] == "is" and operation in ("name", "list", "count"):
                return words[i + 1].endswith("ing")  # in "What wine are they drinking?" the wine does not drink
            if word in self.fillers[operation] or f"word:{word}" in parts:  # "that rack" repeats a word
                return False
            is_adverb = word.endswith("ly") and len(word) > 5 and word not in _TELLING
            return bool(hints[i] & NAMED) or not (is_adverb or word in self.scenes)

        return tuple(word for i, word in enumerate(words) if roles[i] in (FILLER, CHATTER) and is_stray(i, word))


def _is_formula(words: Words, i: int) -> bool:
    """Whether a "not", "or" or "will" is only a way of asking: "or not?", "Isn't there...", "Will you tell me..."."""
    before, after = ("", "", *words)[i : i + 2], (*words, "", "")[i + 1 : i + 3]
    match words[i]:
        case "not":
            opens = before[0] in ("", ",", ".") and before[1] in ("is", "are", "does", "do")
            return opens or before[1] in ("or", "there") or before[0] in _SPEAKERS or after[0] in ("sure", "it", "they")
        case "or":
            return after[0] in ("not", "what", "no", "false")
        case "like":
            return before[1] in ("would", "'d", "look", "looks", "seem", "seems", ",", "") or (
                before[1] == "there" and after[0] in ("a", "an", "any", "some")
            )
        case "too":  # at the end it means "also"
            return after[0] in ("", ",", ".")
        case "way":
            return before[1] not in ("this", "that", "which", "what")
        case "looking":
            return after[0] == "for" or before[1] in ("", ",", ".", "am", "'m", "we", "i", "'re")
        case "will" | "should":
            return after[0] in _SPEAKERS
    return False
