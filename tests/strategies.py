"""Random graphs, and a way to batch them."""

from hypothesis import strategies as st

from sgqa.data.examples import Encoder, Examples, Questions
from sgqa.data.packed import pack_whole
from sgqa.graph import Object, Relation, SceneGraph
from sgqa.text import Vocab, tokenize_questions

NAMES = ["cup", "table", "teddy bear", "dog", "zyzzyva"]
ATTRIBUTES = ["red", "light blue", "tall"]
RELATIONS = ["on", "to the left of", "near"]
WORDS = ["what", "is", "the", "cup", "table", "teddy", "bear", "dog", "red", "light", "blue", "on", "to", "left", "of"]
VOCAB = Vocab().extended(WORDS, ["yes", "no", "cup", "red", "light blue"])

questions = st.lists(st.sampled_from([*WORDS, "zyzzyva"]), min_size=1, max_size=7).map(" ".join)


@st.composite
def graphs(draw, scored=False, most=6):
    keys = [f"o{i}" for i in range(draw(st.integers(0, most)))]
    score = st.integers(1, 100).map(lambda n: n / 100) if scored else st.none()
    relation = st.builds(Relation, st.sampled_from(RELATIONS), st.sampled_from(keys or [""]), score)
    boxed, objects = draw(st.booleans()), {}
    for key in keys:
        attributes = tuple(draw(st.lists(st.sampled_from(ATTRIBUTES), max_size=3)))
        box = [2 * draw(st.integers(0, 100)) if boxed else None for _ in range(4)]
        scores = tuple(draw(score) for _ in attributes) if scored and attributes else None
        relations = tuple(draw(st.lists(relation, max_size=3)))
        objects[key] = Object(draw(st.sampled_from(NAMES)), attributes, relations, *box, draw(score), scores)
    return SceneGraph(objects, 640, 480)


any_graph = graphs() | graphs(scored=True)
examples = st.lists(st.tuples(questions, any_graph), min_size=1, max_size=4)


def inputs_of(model, pairs):
    encoder, (texts, scenes) = Encoder(model.vocab), zip(*pairs)
    asked = Questions(texts, *tokenize_questions(texts, texts, encoder.words, "question"))
    return Examples(encoder, asked, pack_whole(scenes, encoder.labels), [], []).collated(model.collate)
