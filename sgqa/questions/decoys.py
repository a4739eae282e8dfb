"""False things to ask about. They are drawn from what was true of other graphs, so that words do not betray them."""

from collections import defaultdict, deque

from sgqa.questions.scene import Scene, Thing, require


class Decoys:
    def __init__(self) -> None:
        self._seen: dict[object, deque[str]] = defaultdict(lambda: deque(maxlen=500))

    def remember(self, scene: Scene) -> None:
        for thing in scene.salient:
            self._seen["name"].append(thing.name)
        for thing in scene.things:
            for category in thing.categories[:1]:
                self._seen["category", category].append(thing.name)
            for attribute in thing.attributes:
                for kind, _ in scene.lexicon.kinds.get(attribute, ()):
                    self._seen["value", kind, thing.name].append(attribute)
        for a, relation, b in scene.contentful:
            self._seen["subject", relation, b.name].append(a.name)
            self._seen["object", relation, a.name].append(b.name)

    def _draw(self, scene: Scene, key: object, tries: int = 4) -> list[str]:
        return [scene.pick(self._seen[key]) for _ in range(tries)] if key in self._seen else []

    def name(self, scene: Scene, like: Thing | None = None, role: tuple[str, str, str] | None = None) -> str:
        """The name of something absent: in this `role` ("subject" or "object", relation, other end), or `like` this."""
        names = self._draw(scene, role)
        if like and like.categories:
            names += self._draw(scene, ("category", like.categories[0]))
        for name in names + self._draw(scene, "name"):
            # An unnamed "person" or "animal" might be the one asked about.
            vague = any(thing.name in thing.categories for thing in scene.called(scene.lexicon.category(name) or name))
            if not scene.called(name) and not vague:
                return name
        return scene.pick([])

    def value(self, scene: Scene, thing: Thing, kind: str) -> str:
        """A value of `kind` that the thing certainly lacks."""
        any_value = scene.pick(scene.lexicon.attributes[kind].groups)[0]
        values = [v for v in [*self._draw(scene, ("value", kind, thing.name)), any_value] if scene.lacks(thing, v)]
        require(values)
        return values[0]
