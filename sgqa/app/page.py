"""The page's layout, and what each control does."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import gradio as gr

from sgqa.app import views
from sgqa.app.desk import MAX_UPLOAD, Desk
from sgqa.app.edits import Draft
from sgqa.app.messages import overheard, sentence
from sgqa.app.session import SessionState
from sgqa.app.tables import OBJECT_COLUMNS, RELATION_COLUMNS, make_numbered_id
from sgqa.app.views import html
from sgqa.demo.examples import EXAMPLES
from sgqa.errors import InputError

type Values = dict[Any, Any]  # by component: what the browser holds, or what it is to show
type Action = Callable[[SessionState, Values], Values]
CSS = Path(__file__).with_name("page.css").read_text("utf-8")
# The fonts are the system's, as Gradio's own themes may fetch theirs from the web.
THEME = gr.themes.Base(
    primary_hue="orange", neutral_hue="slate", font=["system-ui", "sans-serif"], font_mono=["ui-monospace", "monospace"]
).set(
    body_background_fill="*neutral_50",
    body_text_color_subdued="*neutral_500",
    button_primary_background_fill="*primary_600",
    button_primary_background_fill_hover="*primary_700",
    input_border_width="1px",
)
_FOLDER, _FILE = "The folder of photos", "The file of graphs"
_EXAMPLES_BY_TITLE = {example.title: example for example in EXAMPLES}
_CHOICE = "choice"  # the key in `Values` of a clicked button's data-choice attribute
_ON_CHOICE = """element.addEventListener('click', event => {
    const button = event.target.closest('button[data-choice]');
    if (button) trigger('click', {choice: button.dataset.choice});
});"""
# The browser makes the download itself, so the server need serve no files.
_DOWNLOAD = """file => {
    if (!file) return [null];
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([file.text], {type: 'application/json'}));
    link.download = file.name;
    link.click();
    return [null];  // clears the file, so that a failed save cannot download it again
}"""


def _view(value: str = "", name: str | None = None) -> gr.HTML:
    return gr.HTML(value, elem_id=name, elem_classes="view", js_on_load=_ON_CHOICE, apply_default_css=False)


class Page:
    """An action takes the tab's `SessionState` and the components' values, and returns updates to components."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        with gr.Blocks(title="sgqa", analytics_enabled=False, fill_width=True) as self.blocks:
            self.session = gr.State(SessionState())
            self.revision_token = gr.Textbox(visible="hidden")
            self.download = gr.JSON(visible="hidden")
            _view(html.header())
            with gr.Tabs() as self.tabs:
                with gr.Tab("Ask", id="ask"):
                    self.examples = _view(views.examples(), "examples")
                    with gr.Row():
                        with gr.Column(min_width=300):
                            self._lay_out_scene()
                        with gr.Column(min_width=300):
                            self._lay_out_question()
                with gr.Tab("Search", id="search", render_children=True):
                    self._lay_out_search()
            self._connect_events()

    def _lay_out_scene(self) -> None:
        label = f"A photo or a file of graphs, up to {MAX_UPLOAD // 10**6} MB"
        self.upload = gr.File(label=label, elem_id="upload")
        self.notice = _view(name="notice")
        self.scene_selector = gr.Dropdown(label="Scene", visible=False, interactive=True)
        with gr.Accordion("Type the scene", elem_classes="editor") as self.facts_panel:
            form = "One fact to a line: `cup, on, table` or `cup: red, small`. `cup#1` and `cup#2` are two cups."
            self.facts = gr.Textbox(label="Facts", show_label=False, info=form, lines=4, max_lines=12, container=False)
            self.facts_remark = _view(name="facts-remark")
            self.use = gr.Button("Use these facts", size="md")
        with gr.Tabs():
            with gr.Tab("Graph"):
                self.picture = _view(name="picture")
            with gr.Tab("Correct it", render_children=True):
                _view(html.hint("Double-click a cell to change it. Clear a name to remove it; add in the empty rows."))
                table: Values = {"type": "array", "interactive": True, "max_height": 300, "buttons": []}
                table |= {"column_count": (3, "fixed"), "elem_classes": "editor"}
                self.objects = gr.Dataframe(
                    headers=OBJECT_COLUMNS,
                    static_columns=[0],
                    column_widths=["30%", "30%", "40%"],
                    elem_id="objects",
                    **table,
                )
                self.relations = gr.Dataframe(headers=RELATION_COLUMNS, elem_id="relations", **table)
                self.remark = _view(name="remark")
                with gr.Row():
                    self.apply = gr.Button("Apply and ask again", variant="primary", size="md")
                    self.save = gr.Button("Save the graph", size="md")

    def _lay_out_question(self) -> None:
        self.question = gr.Textbox(label="Question", placeholder="What is on the table?", max_lines=1)
        self.guess = gr.Checkbox(label='Guess rather than say "unknown"')
        self.ask = gr.Button("Ask", variant="primary", size="md", elem_id="ask")
        self.suggestions = _view(name="suggestions")
        self.answer = _view(html.hint("The answer appears here."), "answer")

    def _lay_out_search(self) -> None:
        self.query = gr.Textbox(label="Ask of every one", placeholder="Is there a cup on a table?", max_lines=1)
        self.scope = gr.Radio([_FOLDER, _FILE], value=_FOLDER, label="Search in", visible=False)
        self.find = gr.Button("Search", variant="primary", size="md", elem_id="find")
        photos = self.desk.photos
        about = f"The folder has {len(photos):,} photos." if photos else "Start with --photos FOLDER to search photos."
        self.hits = _view(html.hint(f"{about} A file of graphs that you open can be searched too."), "hits")

    def _connect_events(self) -> None:
        self._connect_action([self.blocks.load, self.examples.click], self._open_example, self.notice)
        self._connect_action([self.upload.upload], self._open_file, self.notice, self.upload)
        self._connect_action([self.scene_selector.input], self._select_scene, self.notice, self.scene_selector)
        self._connect_action([self.ask.click, self.question.submit], self._ask_question, self.answer)
        self._connect_action([self.suggestions.click], self._ask_suggestion, self.answer)
        self._connect_action([self.use.click, self.facts.submit], self._use_facts, self.facts_remark)
        self._connect_action([self.apply.click], self._apply_tables, self.remark)
        saving = self._connect_action([self.save.click], self._save_graphs, self.remark)
        saving.then(None, self.download, self.download, js=_DOWNLOAD, api_visibility="private")
        self._connect_action(
            [self.find.click, self.query.submit], self._search_graphs, self.hits, self.query, self.scope
        )
        self._connect_action([self.hits.click], self._open_hit, self.hits)

    def _connect_action(self, events: list[Any], action: Action, error_view: gr.HTML, *extra_inputs: Any) -> Any:
        """On `events`, submit the editors' contents, run `action`, and render the open scene if it has changed."""

        def handle_event(values: Values, event: gr.EventData) -> Values:
            session = values[self.session]
            if isinstance(event.target, gr.HTML):
                values[_CHOICE] = event.choice
            updates: Values = {self.remark: "", self.facts_remark: ""}
            if error_view is self.notice:
                updates[self.notice] = ""

            def run_action() -> Values:
                if token := values[self.revision_token]:  # empty until the first scene is rendered
                    session.submit_draft(token, Draft(values[self.objects], values[self.relations], values[self.facts]))
                return action(session, values)

            action_updates = _report_errors(run_action, error_view)
            return updates | self._render_scene(session) | action_updates

        editors = {self.revision_token, self.objects, self.relations, self.facts}
        outputs = {*editors, self.tabs, self.upload, self.notice, self.scene_selector, self.facts_panel, self.picture}
        outputs |= {self.facts_remark, self.remark, self.download, self.question, self.suggestions, self.answer}
        outputs |= {self.scope, self.hits}
        progress_views = [self.hits] if error_view is self.hits else [self.answer]
        if error_view is self.notice:  # in a narrow window the answer is below the viewport
            progress_views.append(self.picture)
        return gr.on(
            events,
            handle_event,
            {self.session, self.question, self.guess, *editors, *extra_inputs},
            outputs,
            api_visibility="private",
            concurrency_id="page",  # one queue, so that a question cannot overtake the opening of its scene
            trigger_mode="multiple",  # the default drops an event while the previous one is pending
            show_progress_on=progress_views,
        )

    def _open_example(self, session: SessionState, values: Values) -> Values:
        if not (title := values.get(_CHOICE, EXAMPLES[0].title)):
            session.open_empty_scene()
            return {}
        example = _EXAMPLES_BY_TITLE[title]
        session.open_example(self.desk, example)
        return self._ask_suggestion(session, values | {_CHOICE: example.questions[0]})

    def _open_file(self, session: SessionState, values: Values) -> Values:
        path = Path(values[self.upload])
        updates: Values = {self.upload: None}  # empties the drop zone
        try:
            with overheard(path.parent) as warnings:
                session.open_file(self.desk, path)
        except Exception as error:
            return updates | {self.notice: html.problem(sentence(error, path.parent))}
        if session.document.file:
            updates[self.notice] = html.warnings(warnings)
            updates[self.scope] = gr.Radio(value=_FILE, visible=bool(self.desk.photos))
            updates[self.hits] = html.hint(f"{path.name} is ready to search.")
        return updates

    def _select_scene(self, session: SessionState, values: Values) -> Values:
        if (document := session.list_documents().get(values[self.scene_selector])) is None:
            raise InputError("that scene belongs to a file that has been replaced; open the file again")
        session.open_document(document)
        return {}

    def _open_hit(self, session: SessionState, values: Values) -> Values:
        hit = session.open_hit(self.desk, values[_CHOICE])
        updates = {self.tabs: gr.Tabs(selected="ask"), self.notice: ""}
        return updates | self._ask_suggestion(session, values | {_CHOICE: hit.question})

    def _ask_question(self, session: SessionState, values: Values) -> Values:
        def render_answer() -> Values:
            scene = session.document.get_valid_scene()
            answer = self.desk.answer(values[self.question], scene, values[self.guess])
            return {self.answer: views.answer(answer, scene)}

        return _report_errors(render_answer, self.answer)

    def _ask_suggestion(self, session: SessionState, values: Values) -> Values:
        updates = {self.question: values[_CHOICE]}
        return updates | self._ask_question(session, values | updates)

    def _use_facts(self, session: SessionState, values: Values) -> Values:
        session.document.get_valid_scene()
        return {}

    def _apply_tables(self, session: SessionState, values: Values) -> Values:
        session.document.get_valid_scene()
        return self._ask_question(session, values) if values[self.question].strip() else {}

    def _save_graphs(self, session: SessionState, values: Values) -> Values:
        return {self.download: session.export_graphs()}

    def _search_graphs(self, session: SessionState, values: Values) -> Values:
        if session.file and (values[self.scope] == _FILE or not self.desk.photos):
            hits = session.search_file(self.desk, values[self.query])
            return {self.hits: views.hits(hits, len(session.file), of_photos=False)}
        hits = session.search_photos(self.desk, values[self.query])
        return {self.hits: views.hits(hits, len(self.desk.photos or ()), of_photos=True)}

    def _render_scene(self, session: SessionState) -> Values:
        """Return the updates that show the open scene and clear the previous answer; none if it is already shown."""
        if (token := session.create_revision()) is None:
            return {}
        document = session.document
        draft = document.get_draft()
        is_typed = document.scene.facts is not None
        choices = _list_scene_choices(session)
        return {
            self.revision_token: token,
            self.objects: draft.objects,
            self.relations: draft.relations,
            self.facts: draft.facts,
            self.facts_panel: gr.Accordion(
                "Type the scene" if is_typed else "Add facts to this scene", open=is_typed or bool(draft.facts)
            ),
            self.scene_selector: gr.Dropdown(choices=choices, value=document.id, visible=len(choices) > 1),
            self.suggestions: html.suggestions(document.suggestions),
            self.answer: html.hint("Ask a question about this scene."),
        } | _report_errors(lambda: {self.picture: views.scene(document.scene)}, self.picture)


def _report_errors(get_updates: Callable[[], Values], error_view: gr.HTML) -> Values:
    try:
        return get_updates()
    except Exception as error:
        return {error_view: html.problem(sentence(error))}


def _list_scene_choices(session: SessionState) -> list[tuple[str, int]]:
    """Return (label, document id) pairs. Labels are unique, because the dropdown looks up the selection by label."""
    ids_by_label = dict[str, int]()
    for document_id, document in session.list_documents().items():
        is_edited = session.is_edited(document) and session.file.get(document.scene.name) is not document
        label = document.scene.name + " (edited)" * is_edited
        ids_by_label[make_numbered_id(label, ids_by_label) if label in ids_by_label else label] = document_id
    return list(ids_by_label.items())
