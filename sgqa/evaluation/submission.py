"""Predictions in EvalAI's format, or in the one that a file's suffix names."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

import msgspec
from pytorch_lightning import Callback

from sgqa.errors import InputError
from sgqa.files import require_apart, require_writable_file
from sgqa.formats.tables import SEPARATORS, require_format, write_rows


class Submission(Callback):
    """Writes predictions as they come, and optionally each question's attended boxes.

    Each process writes a part and the first joins them, so the processes must share a file system.
    """

    def __init__(self, output: str | Path, attentions: str | Path | None = None, inputs: Sequence[Path] = ()) -> None:
        self.inputs = inputs  # besides the DataModule's
        self.paths = {"prediction": Path(output)} | ({"attention": Path(attentions)} if attentions else {})
        self.parts: dict[str, IO[bytes]] = {}
        self.cleanup = ExitStack()
        if len({path.resolve() for path in self.paths.values()}) < len(self.paths):
            raise InputError(f"{output} is named for both the predictions and the attentions; give each its own file")
        require_format(output)
        if attentions and require_format(attentions) in SEPARATORS:
            raise InputError(f"{attentions}: attentions are lists of boxes; end the name with .json or .jsonl")
        for path in self.paths.values():
            require_writable_file(path)

    def _part(self, field: str, rank: int) -> Path:
        target = self.paths[field].resolve()
        return target.with_name(f".{target.name}.part{rank}")

    def on_predict_start(self, trainer: Any, pl_module: Any) -> None:
        for field, path in self.paths.items():
            data, target = trainer.datamodule, path.resolve()
            named = [
                place / name
                for name in (*data.features, data.sources.lexicon)
                if name
                for place in (data.sources.root, Path())
            ]
            require_apart(path, [*self.inputs, *data.files("predict"), *named, trainer.ckpt_path])
            if target.with_name("scores.json").exists() and target.name in ("predictions.json", "scores.json"):
                raise InputError(f"{path} belongs to a run, and would be lost; choose another --output")
            target.parent.mkdir(parents=True, exist_ok=True)
            part = self._part(field, trainer.global_rank)
            self.cleanup.callback(part.unlink, missing_ok=True)
            part.unlink(missing_ok=True)
            part.touch(0o600)  # the output may be private
            self.parts[field] = self.cleanup.enter_context(part.open("wb"))

    def on_predict_batch_end(self, trainer: Any, _: Any, outputs: Any, batch: Any, *__: Any) -> None:
        ids = trainer.predict_dataloaders.dataset.questions.ids(batch.rows)
        for field, part in self.parts.items():
            values = outputs.answers if field == "prediction" else outputs.regions(batch)
            part.write(msgspec.json.encode([ids, values]) + b"\n")

    def _rows(self, field: str, processes: int) -> Iterator[dict[str, Any]]:
        for rank in range(processes):
            with self._part(field, rank).open("rb") as part:
                for ids, values in map(msgspec.json.decode, part):
                    yield from ({"questionId": key, field: value} for key, value in zip(ids, values))

    def on_predict_end(self, trainer: Any, pl_module: Any) -> None:
        for part in self.parts.values():
            part.flush()
        trainer.strategy.barrier()
        for field, path in self.paths.items() if trainer.is_global_zero else ():
            write_rows(path, self._rows(field, trainer.world_size), ["questionId", field])
        trainer.strategy.barrier()
        self.cleanup.close()

    def on_exception(self, *_: Any, **__: Any) -> None:
        self.cleanup.close()
