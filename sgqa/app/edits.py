"""Merging what the user changed in the tables and in the facts box into one scene."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from sgqa.app.desk import Scene
from sgqa.app.tables import (
    Rows,
    find_object,
    handles,
    has_table_edits,
    make_numbered_id,
    normalize_reference,
    parse_tables,
    to_tables,
)
from sgqa.app.typed import read_typed
from sgqa.errors import InputError
from sgqa.graph import Object, Relation, SceneGraph

_BLANK_ROW_COUNT = 2


class Draft(NamedTuple):
    """The contents of the page's three editors."""

    objects: Rows
    relations: Rows
    facts: str


def build_draft(scene: Scene) -> Draft:
    """Return the editors' contents for `scene` without edits. Each table ends in blank rows for additions."""
    objects, relations = ([*rows, *(["", "", ""] for _ in range(_BLANK_ROW_COUNT))] for rows in to_tables(scene.shown))
    return Draft(objects, relations, scene.facts or "")


def apply_draft(scene: Scene, draft: Draft) -> Scene:
    """Return `scene` with the differences between `build_draft(scene)` and `draft`; the same object if there are none.

    A typed scene's facts describe its whole graph, so they are rewritten to include corrections in the tables. For any
    other scene, facts are additions.
    """
    is_typed = scene.facts is not None
    has_fact_edits = draft.facts.strip() != (scene.facts or "").strip()
    if not has_table_edits(scene.shown, draft.objects, draft.relations):
        if not has_fact_edits:
            return scene
        if is_typed:
            return replace(scene, name="typed", graph=_parse_facts(draft.facts), facts=draft.facts)
    graph = parse_tables(scene.shown, draft.objects, draft.relations)
    if has_fact_edits:
        graph = _merge_facts(graph, scene, _parse_facts(draft.facts))
    facts = _format_facts(graph) if is_typed else None
    return replace(scene, graph=graph if facts is None else _parse_facts(facts), facts=facts, is_corrected=True)


def _parse_facts(facts: str) -> SceneGraph:
    return read_typed(facts) if facts.strip() else SceneGraph({})


def _format_facts(graph: SceneGraph) -> str | None:
    """Return facts that parse to the same tables as `graph`, or None if its labels cannot be written as facts."""
    objects, relations = to_tables(graph)
    related_handles = {handle for subject, _, target in relations for handle in (subject, target)}
    lines = [", ".join(row) for row in relations]
    lines += [f"{handle}: {labels}".strip() for handle, _, labels in objects if labels or handle not in related_handles]
    facts = "\n".join(lines)
    with suppress(InputError):
        if not has_table_edits(_parse_facts(facts), objects, relations):
            return facts
    return None


def _merge_facts(graph: SceneGraph, scene: Scene, new_facts: SceneGraph) -> SceneGraph:
    """Three-way merge: apply to `graph`, the corrected tables of `scene`, the change from its facts to `new_facts`."""
    old_objects = _parse_facts(scene.facts or "").objects
    ids = _match_objects(new_facts, graph, scene.shown, old_objects.keys())
    objects = {key: o for key, o in graph.objects.items() if key not in old_objects or key in ids.values()}
    for reference, new in new_facts.objects.items():
        key = ids[reference]
        old = old_objects.get(key, Object(new.name))
        if key in old_objects and key not in objects:  # removed in the tables
            continue
        current = objects.get(key, Object(new.name))
        new_relations = tuple(Relation(r.name, ids[r.object]) for r in new.relations)
        objects[key] = structs.replace(
            current,
            attributes=_merge_items(current.attributes, old.attributes, new.attributes),
            relations=_merge_items(current.relations, old.relations, new_relations),
        )
    for key, o in objects.items():
        objects[key] = structs.replace(o, relations=tuple(r for r in o.relations if r.object in objects))
    return SceneGraph.of(structs.replace(graph, objects=objects), "the corrected graph")


def _match_objects(
    facts: SceneGraph, graph: SceneGraph, original: SceneGraph, old_ids: Collection[str]
) -> dict[str, str]:
    """Map each object id in `facts` to an id in `graph`, or to a new one. `graph` is `original` with corrections.

    `old_ids` are the ids in the previous facts. Only those ids refer to their objects, so that a merge tells objects
    apart as the parser does.
    """
    old_ids_by_reference = {normalize_reference(key): key for key in old_ids}
    candidates = {key: o for key, o in graph.objects.items() if key not in old_ids}
    ids_by_handle = {handle: key for key, handle in handles(original).items() if key in candidates}
    used_ids = {*graph.objects, *original.objects}
    ids = {}
    for reference, o in facts.objects.items():
        key = reference if reference in old_ids else old_ids_by_reference.get(normalize_reference(reference))
        key = key or find_object(reference, ids_by_handle, candidates)
        if key is None:
            key = make_numbered_id(o.name, {*used_ids, *facts.objects}) if reference in used_ids else reference
            used_ids.add(key)
        ids[reference] = key
    return ids


def _merge_items[T](current: tuple[T, ...], old: tuple[T, ...], new: tuple[T, ...]) -> tuple[T, ...]:
    """Return `current` without the items removed from `old`, and with the items added in `new`."""
    retained = tuple(item for item in current if item in new or item not in old)
    return retained + tuple(item for item in new if item not in old and item not in retained)
