"""Exact answers on a GQA folder's val graphs: python -m benchmarks.exact_real GQA_FOLDER [--only PART ...]

`check` asks questions whose answers are worked out here, from the JSON, with none of the package's code or tables.
"""

import json
import time
from argparse import ArgumentParser
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

from sgqa.exact import Collection, Solver
from sgqa.formats.graphs import read_graphs

# Model-written from the names in GQA's training graphs.
MEMBERS = {
    "person": "person people man men woman women boy girl child children guy lady baby toddler player skier surfer"
    " snowboarder skateboarder skater batter catcher umpire pitcher spectator driver passenger pedestrian cyclist biker"
    " worker chef couple crowd family mother father policeman officer athlete customer student teenager jockey pilot"
    " audience team gentleman photographer tourist soldier daughter",
    "animal": "animal dog cat horse cow sheep bird elephant giraffe zebra bear goat bull duck lamb calf puppy kitten"
    " pigeon seagull goose geese swan eagle owl parrot deer donkey pony monkey pig antelope ostrich rhino lion flamingo"
    " butterfly bison camel penguin rabbit frog",
    "vehicle": "vehicle car bus truck train van suv taxi motorcycle motorbike bike bicycle scooter trailer locomotive"
    " wagon carriage cart tractor jeep minivan sedan ambulance airplane jet helicopter aircraft boat ship sailboat"
    " canoe",
    "fruit": "fruit banana apple orange strawberry strawberries lemon lime grape pear pineapple berry berries blueberry"
    " blueberries raspberry cherry cherries watermelon melon peach kiwi mango grapefruit coconut avocado",
}
# Names that have no synonym and no narrower sort among GQA's.
COUNTED = (
    "window pillow umbrella wheel tire kite giraffe zebra elephant banana pizza laptop vase clock fork spoon skateboard"
    " surfboard mirror bench flag pole door towel book carrot candle drawer frisbee keyboard ear eye tail"
)
ACTIONS = ("holding", "wearing", "riding", "carrying", "eating")


def is_a(name, nouns):
    last = name.split()[-1]
    likeness = name.split()[0] in ("teddy", "stuffed", "hot", "toy", "dvd", "cd")
    return not likeness and any(last in (noun, noun + "s", noun + "es") for noun in nouns)


def an(noun):
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def questions(objects, random):
    """(kind, question, answer) for one graph, given as its JSON."""
    names = [o["name"] for o in objects.values()]
    for category, members in MEMBERS.items():
        present = any(is_a(name, members.split()) for name in names)
        wording = random.choice([f"Is there {an(category)}?", f"Do you see {an(category)} in the picture?"])
        yield "category", wording, "yes" if present else "no"
    for noun in COUNTED.split():
        if noun in names and noun + "s" not in names:  # how many "windows" are is not recorded
            yield (
                "count",
                f"How many {noun}{'es' if noun == 'bench' else 's'} are there?",
                str(sum(is_a(n, [noun]) for n in names)),
            )
    noun = random.choice(COUNTED.split())
    if not any(noun in name for name in names):
        yield "absent", f"Is there {an(noun)}?", "no"
        yield "absent", f"How many {noun}{'es' if noun == 'bench' else 's'} do you see?", "0"
        yield "absent", f"What color is the {noun}?", "unknown"
    people = {k: o for k, o in objects.items() if o["name"] in ("man", "woman", "boy", "girl")}
    people = {key: o for key, o in people.items() if names.count(o["name"]) == 1}
    for key, person in people.items():
        for relation in person["relations"]:
            if relation["name"] not in ACTIONS or names.count((thing := objects[relation["object"]])["name"]) > 1:
                continue
            for other_key, other in people.items():
                between = [r["name"] for r in other["relations"] if r["object"] == relation["object"]]
                between += [r["name"] for r in thing["relations"] if r["object"] == other_key]
                if other_key == key or all(name.startswith("to the ") for name in between):
                    question = f"Is the {other['name']} {relation['name']} the {thing['name']}?"
                    yield "near miss", question, "yes" if other_key == key else "no"


def check(solver, options):
    path, random = options.root / "val_sceneGraphs.json", Random(0)
    graphs = read_graphs(path)
    asked = [
        (key, *q) for key, graph in json.loads(path.read_bytes()).items() for q in questions(graph["objects"], random)
    ]
    solutions = solver.solve_many([question for _, _, question, _ in asked], [graphs[key] for key, *_ in asked])
    rows = defaultdict(Counter)
    for (key, kind, question, answer), solution in zip(asked, solutions):
        for row in (kind, "all"):
            rows[row].update(questions=1, right=solution.text == answer, no=answer in ("no", "0", "unknown"))
        if options.misses and solution.text != answer:
            print(key, question, answer, solution.text, [graphs[key].objects[o].name for o in solution.objects])
    print("| Kind | Questions | With no, 0 or unknown | Right |\n|---|---|---|---|")
    for kind, row in sorted(rows.items(), key=lambda item: item[0] == "all"):
        print(f"| {kind} | {row['questions']} | {row['no']} | {row['right'] / row['questions']:.1%} |")


def coverage(solver, options):
    """How many real questions get one answer, and how many of those are right."""
    graphs = read_graphs(options.root / "val_sceneGraphs.json")
    print("| Questions | Number | Given one answer | Of those, right | Given several |\n|---|---|---|---|---|")
    for path in options.questions or [options.root / "val_balanced_questions.json"]:
        text = path.read_text()
        records = [*map(json.loads, text.splitlines())] if path.suffix == ".jsonl" else [*json.loads(text).values()]
        scenes = [graphs[record.get("imageId") or record["image_id"]] for record in records]
        solutions = solver.solve_many([record["question"] for record in records], scenes)
        right = [s.text == record["answer"] for s, record in zip(solutions, records) if len(s.answers) == 1]
        several = sum(len(solution.answers) > 1 for solution in solutions) / len(records)
        shares = len(right) / len(records), sum(right) / max(len(right), 1), several
        print(f"| {'/'.join(path.parts[-2:])} | {len(records)} | {' | '.join(f'{share:.1%}' for share in shares)} |")


def search(solver, options):
    """The training graphs, repeated to make up the number."""
    real = list(read_graphs(options.root / "train_sceneGraphs.json").values())
    collection = Collection({str(i): real[i % len(real)] for i in range(options.graphs)})
    print(f"| Search of {len(collection):,} graphs | Seconds | Best answer |\n|---|---|---|")
    for question in (
        "Is there a dog?",
        "Is a man holding an umbrella?",
        "How many animals are there?",
        "What color is the shirt of the woman who is to the left of a car?",
        "What is on the table?",
        "Is there a cup that is the same color as the plate?",
        "Is something to the left of a person who is riding a horse?",
    ):
        start = time.perf_counter()
        hits = solver.search(question, collection)
        print(f"| {question} | {time.perf_counter() - start:.2f} | {hits[0].solution.text if hits else ''} |")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (check, coverage, search)}
    parser = ArgumentParser("python -m benchmarks.exact_real", description=__doc__)
    parser.add_argument("root", type=Path, help="a GQA folder")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--questions", nargs="+", type=Path, help="for coverage: files of questions on val graphs")
    parser.add_argument("--graphs", type=int, default=75_000, help="how many to search")
    parser.add_argument("--reader", help="a reader.pt, in place of the shipped one")
    parser.add_argument("--misses", action="store_true", help="print what the check got wrong")
    arguments = parser.parse_args()
    for part in arguments.only:
        parts[part](Solver(arguments.reader), arguments)
        print()
