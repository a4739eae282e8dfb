"""Cutting questions and labels into words, in one way, so that "DB-01" is found by "db 1"."""

import re
from functools import lru_cache
from pathlib import Path

from sgqa.errors import InputError
from sgqa.limits import MAX_QUESTION_CHARACTERS, MAX_WORD_CHARACTERS
from sgqa.questions.lexicon import read_words
from sgqa.text import MAX_QUESTION_WORDS, normal

type Words = tuple[str, ...]
ENGLISH = read_words(Path(__file__).with_name("english.yaml"))

_RESPELLINGS = [
    (re.compile(pattern), spelling)
    for pattern, spelling in (
        (r"[’‘`]", "'"),
        (r"−|(?<!\S)–(?=\d)", "-"),
        (r"♯", "#"),
        (r"\bmade off\b", "made of"),
        (r"\by/n\b|\byes/no\b", ", yes or no"),
        (r"&", " and "),
        (r"\b(?:can'?t|cannot)\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"\b(is|are|was|were|do|does|did|has|have|could|would|should)n'?t\b", r"\1 not"),
        (r"\b(what|where|who|there|that|how)s\b", r"\1's"),
        (r"\b(dr|mr|mrs|ms|prof|st|no)\.(?= \w)", r"\1"),
        (r"(?<!\b\w)#(?= *of\b)", "number "),
        (r"\s[-–—]+\s|[–—(]|--+|\)", " , "),
    )
]
_PREFIX_SYMBOLS = "-<>≤≥$€£¥₹"
_SUFFIX_SYMBOLS = "-+#*%′♭"
_WORD = re.compile(
    rf"""
    (?<=\w)'(?:s|re|m|d|ve|ll)\b | (?<=s)'(?=\ \w)                    # clitics
    | \d+(?:st|nd|rd|th)\b
    | (?:(?<![\w+#-])[{_PREFIX_SYMBOLS}]{{1,2}})? \d+(?:\.\d+)* (?:[-+%](?![\w-]))?   # "-1", "$5", "18+"
    | (?<![\w*]) (?!(?:is|it|in|on|hi|ok|so|no|me|up)-) [^\W\d_]{{1,2}} [{_SUFFIX_SYMBOLS}](?![\w+])  # "b-", "c#"
    | [^\W\d_]+ (?:\++(?![\w+])|\+\+)?                                # any other word, "c++"
    | [+±←-↙♀♂♠-♧] | , | [.?!;:…]+
    """,
    re.VERBOSE,
)
_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")


def strip_symbols(word: str) -> str:
    """Remove the sign or symbol that distinguishes "-1" from "1", or "c++" from "c#"."""
    return word.lstrip(_PREFIX_SYMBOLS).rstrip(_SUFFIX_SYMBOLS) or word


def tokenize_question(question: str) -> Words:
    """Return `question_words(question)`, or raise InputError if `question` is empty or exceeds a size limit."""
    if not isinstance(question, str):
        raise InputError(f"a question is text, not {type(question).__name__}")
    if len(question) > MAX_QUESTION_CHARACTERS:
        raise InputError(f"the question has {len(question):,} characters; the limit is {MAX_QUESTION_CHARACTERS:,}")
    words = question_words(question)
    if not 0 < len(words) <= MAX_QUESTION_WORDS:
        raise InputError(f"the question has {len(words)} words; it needs 1 to {MAX_QUESTION_WORDS}")
    if len(word := max(words, key=len)) > MAX_WORD_CHARACTERS:
        raise InputError(f'the word "{word:.20}..." has {len(word):,} characters; the limit is {MAX_WORD_CHARACTERS}')
    return words


def question_words(text: str) -> Words:
    """Words, clitics such as "'s", and "," or "." for punctuation between them."""
    text = normal(text)
    for pattern, spelling in _RESPELLINGS:
        text = pattern.sub(spelling, text)
    words: list[str] = []
    for word in _WORD.findall(text):
        if word[0] not in ",.?!;:…":
            words.append(_LEADING_ZEROS.sub("", word) if word[-1].isdigit() and "." not in word else word)
        elif words and words[-1] not in ",.":
            words.append("," if word == "," else ".")
    return tuple(words[:-1] if words and words[-1] in ",." else words)


@lru_cache(50_000)
def label_words(label: str) -> Words:
    return tuple(word for word in question_words(label) if word not in ",.")
