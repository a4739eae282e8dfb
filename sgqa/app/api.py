"""The HTTP API: one request, one answer in JSON. It keeps nothing between requests."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Form, Request, UploadFile
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from sgqa import __version__
from sgqa.app.desk import Desk, Scene, require_question
from sgqa.app.messages import overheard, sentence
from sgqa.errors import InputError
from sgqa.formats.records import parse_record
from sgqa.graph import SceneGraph


class GraphQuestion(BaseModel, extra="forbid"):
    question: str
    graph: Any = Field(description="In GQA's format, as nodes and edges, or a list of [subject, relation, object]")
    guess: bool = False


class Search(BaseModel, extra="forbid"):
    question: str
    top: int = Field(10, ge=0, description="0 for all")


def refusal(status: int, text: str) -> JSONResponse:
    return JSONResponse({"error": text}, status)


async def _validate_json_body(request: Request) -> None:
    """Apply the rules for JSON files. FastAPI's parser keeps only the last value of a repeated key."""
    if "json" in request.headers.get("content-type", "").lower() and (body := await request.body()):
        parse_record(body, "the request")


def build_api(desk: Desk) -> FastAPI:
    # FastAPI's pages of documentation would load scripts from the web.
    api = FastAPI(title="sgqa", version=__version__, docs_url=None, redoc_url=None)

    @api.post("/answer", dependencies=[Depends(_validate_json_body)])
    def answer(asked: GraphQuestion) -> dict[str, Any]:
        """Answer a question about a graph. `warnings` names any of its fields that were left out."""
        read = SceneGraph.from_triples if isinstance(asked.graph, list) else SceneGraph.of
        with overheard() as warnings:
            scene = Scene("", read(asked.graph))
        return desk.answer(asked.question, scene, asked.guess).to_dict() | {"warnings": warnings}

    @api.post("/photo")
    def photo(
        image: UploadFile, question: Annotated[str, Form()], guess: Annotated[bool, Form()] = False
    ) -> dict[str, Any]:
        """Answer a question about a photo. `graph` has the objects that the answer names by id."""
        require_question(question)
        with _on_disk(image) as path:
            found = desk.answer(question, desk.see(path), guess)
        return found.to_dict() | {"graph": found.graph.to_gqa()}

    @api.post("/search", dependencies=[Depends(_validate_json_body)])
    def search(asked: Search) -> dict[str, Any]:
        """Ask one question of every photo in the folder."""
        found = desk.search(asked.question, desk.photos)
        return {"matches": len(found), "answers": [hit.to_dict() for hit in found[: asked.top or None]]}

    @api.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        if isinstance(field := first["loc"][-1], int) or field == "body":
            return refusal(400, "The body is not a JSON object; send one, with Content-Type: application/json.")
        return refusal(400, f"{field!r:.60}: {first['msg'].lower()}; /api/openapi.json lists the fields.")

    api.exception_handler(HTTPException)(lambda _, error: refusal(error.status_code, f"{error.detail}."))
    api.exception_handler(InputError)(lambda _, error: refusal(400, sentence(error)))
    api.exception_handler(Exception)(lambda _, error: refusal(500, sentence(error)))
    return api


@contextmanager
def _on_disk(upload: UploadFile) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        with (path := Path(folder, "image")).open("wb") as file:
            shutil.copyfileobj(upload.file, file)
        try:
            yield path
        except InputError as error:
            raise InputError(str(error).replace(str(path), "the upload")) from None
