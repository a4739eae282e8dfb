"""People call the whole scene "the kitchen" or "this company", though their graph has no object of that name."""

from dataclasses import replace

from sgqa.exact.grounding.labels import Grounding
from sgqa.exact.grounding.scene_references import is_scene
from sgqa.exact.grounding.senses import Sense
from sgqa.exact.query import Condition, Query, Relation, Things
from sgqa.exact.words import Words


def within_scene(query: Query, question: Words, grounding: Grounding) -> tuple[Query, str | None]:
    """The query without its mention of the whole scene, and that mention."""
    first, senses = query.subjects[0], grounding.senses
    holds = [senses.asked((verb,)) for verb in ("has", "contains")]
    inside = [Sense((word,)) for word in ("in", "on", "at", "of")] + [~sense for sense in holds]

    def refers_to_scene(things: Things) -> bool:
        is_singular = things.definite and things.words and not grounding.nouns.is_plural(things.words)
        return bool(is_singular and not things.conditions and is_scene(question, things.words, grounding))

    def places_in_scene(condition: Condition) -> bool:
        if not isinstance(condition, Relation):
            return False
        sense = senses.asked(condition.words)
        if sense.key[1:] and (sense.key[0] in senses.postures or sense.key[0] == "out"):  # "live on this farm"
            sense = Sense(sense.key[1:])
        return (~sense if condition.inward else sense) in inside and refers_to_scene(condition.other)

    match query.operation, query.claims:
        case "verify", (Relation(words, other, False),) if senses.asked(words) in holds and refers_to_scene(first):
            return Query("verify", (other,)), " ".join(first.words)  # "Does the kitchen have a sink?"
        case "attribute", () if query.frequency and refers_to_scene(first):
            return replace(query, subjects=(Things(),)), " ".join(first.words)
    # "Is the cow in the barn?" is about a barn.
    claims = () if first.definite and query.operation in ("verify", "choose") else query.claims
    if not (mention := next(filter(places_in_scene, first.conditions + claims), None)):
        return query, None
    assert isinstance(mention, Relation)
    first = replace(first, conditions=tuple(c for c in first.conditions if c is not mention))
    query = replace(
        query, subjects=(first, *query.subjects[1:]), claims=tuple(c for c in query.claims if c is not mention)
    )
    return query, " ".join(mention.other.words)
