"""Rewrites a request about a collection ("Which photos have a giraffe?") as a question about one graph."""

import re
from collections.abc import Container

from sgqa.exact.words import ENGLISH, Words

COLLECTION_NOUNS = frozenset(form for noun in ENGLISH["collection_nouns"] for form in (noun, f"{noun}s"))
_WEAK_NOUNS = frozenset(form for noun in ENGLISH["weak_collection_nouns"] for form in (noun, f"{noun}s"))
_NOUN = rf"(?:scene graphs?|{'|'.join(sorted(COLLECTION_NOUNS | _WEAK_NOUNS))})"
_DETERMINERS = r"(?:(?:all|any|every|each|some|of|the|these|those|my|our|a|an|only|just) )*"
_COURTESY = r"(?:(?:please|hi|hey|ok|now|,|(?:can|could|would|will) you|tell me|do you know) )*"
_SEARCHING = r"(?:search|look|(?:i (?:am |'m )?)?(?:looking|searching))"
_COMMAND = (
    r"(?:(?:show|find|list|give|get|display|fetch|return|retrieve|select|locate|filter|search|pull up|bring up)"
    rf"(?: me| us)?(?: for)?|i (?:want|need|would like|'d like)(?: to (?:see|find))?|{_SEARCHING} for)"
)
_QUESTION = r"(?:which|what|how many|count|are there|is there|do (?:you|we|i) have|do|does)"
_CONTAINS = r"(?:ha(?:s|ve|ving)(?: got)?|(?:contain|show|depict)(?:s|ing)?|(?:includ|featur)(?:es?|ing))"
_LACKS = rf"(?:without|lack(?:s|ing)?|(?:are |is )?missing|(?:do |does )?not {_CONTAINS})"
_COLLECTION = rf"{_DETERMINERS}(?:{_NOUN}|ones?)(?: are there)?"
_SUBJECT = rf"(?:{_COMMAND} )?(?:(?:{_QUESTION} )?{_COLLECTION}|(?:any|every|some)thing|which(?: of (?:these|them))?)"
_NO_CLAUSE = r"(?!.*\b(?:is|are|do|does|has|have|what|which|who|how|where)\b)"
_RELATIVE = r"(?:(?:that|which) )?"
_MODIFIER = r"(?!(?:which|what|how|is|are|do|does|count|me|us|all|the|my)\b)\S+(?: \S+)?"  # "red car" photos

# Each pattern captures a noun phrase, a clause or a question about one graph.
_PATTERNS = [
    re.compile(_COURTESY + pattern)
    for pattern in (
        rf"{_SUBJECT} {_RELATIVE}{_LACKS} (?P<absent>.+)",
        rf"{_SUBJECT} {_RELATIVE}(?:are |is )?(?:with|of|{_CONTAINS}) (?P<phrase>.+)",
        rf"{_SUBJECT} (?:where|in which|when) (?P<clause>.+)",
        rf"in (?:which|what|how many) {_COLLECTION} (?:can|do) (?:i|you|we) (?:see|find) (?P<phrase>.+)",
        rf"in (?:which|what|how many) {_COLLECTION} (?P<question>.+)",
        rf"(?:which|what|how many) {_COLLECTION} (?:is|are) (?P<phrase>.+) in",
        rf"(?:{_COMMAND} )?{_DETERMINERS}(?P<phrase>{_MODIFIER}) (?:photos|images|pictures|pics|scenes)",
        rf"{_SEARCHING} (?:{_COLLECTION} )?for (?P<phrase>.+)",
        rf"{_NO_CLAUSE}(?P<phrase>\S+[^s]s (?:in|on|with|near|\S+ing) .+)",
    )
]
_TRAILER = re.compile(r"(?: (?:in (?:it|them)|visible|present|,|\.|please|thanks))+$")
_AUXILIARY = re.compile(r"(.+?) (is|are) (.+)")


def rewrite_search(words: Words, object_words: Container[str] = ()) -> Words:
    """Return the question to ask of each graph: `words` itself, unless it refers to the collection.

    `object_words` are those of `words` that occur in the names of objects.
    """
    noun = next((word for word in words if word in COLLECTION_NOUNS or word in _WEAK_NOUNS), "")
    if noun in _WEAK_NOUNS and noun in object_words:  # "Which samples contain ethanol?"
        return words
    text = _TRAILER.sub("", " ".join(words))
    for pattern in _PATTERNS:
        if match := pattern.fullmatch(text):
            assert match.lastgroup
            return tuple(_build_question(match.lastgroup, match[match.lastgroup]).split())
    return words


def _build_question(form: str, text: str) -> str:
    if form == "question":
        return text
    if form == "absent":
        return _build_existence_question("no " + re.sub(r"^(?:an?|any|the) ", "", text))
    if form == "clause":
        if not (match := _AUXILIARY.fullmatch(text)):
            return f"is it true that {text}"
        subject, verb, predicate = match.groups()
        return f"{verb} {subject} {predicate}"
    if match := re.fullmatch(r"(?:the )?most (.+)", text):  # a search ranks by count
        return f"how many {match[1]} are there"
    return _build_existence_question(re.sub(r"^the ", "a ", text))


def _build_existence_question(noun_phrase: str) -> str:
    is_plural = any(word.endswith("s") and not word.endswith("ss") for word in noun_phrase.split()[:2])
    return f"{'are' if is_plural and not noun_phrase.startswith(('a ', 'an ')) else 'is'} there {noun_phrase}"
