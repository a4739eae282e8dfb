"""What the models that encode a graph share, with the two methods that a researcher overrides."""

from collections.abc import Callable
from typing import Any, NamedTuple

from torch import Tensor

from sgqa.batches.buffer import TensorBuffer
from sgqa.batches.padding import get_padded_example_count, pad_values
from sgqa.batches.structure import Structure
from sgqa.data.dataset import Batch
from sgqa.models.answering import PADDING_ANSWER, AnsweringModel
from sgqa.models.cuda_graphs import GraphedStep
from sgqa.nn import MAC, Knowledge, Reading, Rows, Start


class GraphModel(AnsweringModel):
    graph_network: Any
    encodes_graphs = True

    def encode_graph(self, start: Start, structure: Structure) -> tuple[Tensor, Tensor]:
        """Nodes [N, d] and a global vector [B, d]. Override this to try another graph encoder."""
        x, edge_attr = Rows(start.node_phrases, start.node), Rows(start.edge_phrases, start.edge)
        nodes, _, u = self.graph_network(x, structure.edge_index, edge_attr, start.u, structure.node_graph)
        return nodes, u


class MACModel(GraphModel):
    """MAC reads the encoding."""

    mac: MAC
    _graphed_step: GraphedStep | None = None

    def core(self, start: Start, structure: Structure, words: Tensor, mask: Tensor, q: Tensor) -> Reading:
        """All that follows the LSTMs. Override this to try another reader."""
        nodes, u = self.encode_graph(start, structure)
        return self.mac(words, mask, q, Knowledge.of_graph(nodes, structure.node_graph, u))

    def get_batch_transform(self) -> Callable[[Any], Any] | None:
        # float16 needs its loss scaled before the backward pass, which a graph would already have run.
        if not self.hparams["compiled"] or self.trainer.precision not in ("32-true", "bf16-mixed"):
            return None
        # A user's loss would count the padding examples.
        has_own_loss = any(not method.__module__.startswith("sgqa.") for method in (self.forward, self.training_step))
        return None if has_own_loss else pack_batch

    def on_train_start(self) -> None:
        super().on_train_start()
        self._graphed_step = None

    def on_train_end(self) -> None:
        self._graphed_step = None

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_graphed_step": None}  # CUDA graphs cannot be copied

    def training_step(self, batch: Batch, batch_idx: int) -> Tensor:
        if not isinstance(batch.inputs, TensorBuffer):
            return super().training_step(batch, batch_idx)
        self._graphed_step = self._graphed_step or GraphedStep(self, self.compute_losses)
        loss, values = self._graphed_step(batch.inputs)
        self.log_training(batch, values[1], {"train/accuracy": values[2]})
        return loss


class PaddedBatch(NamedTuple):
    inputs: Any
    answers: Tensor


def pack_batch(batch: Batch) -> Batch:
    """Pad and pack inputs that have a `pad` method. Others are returned unchanged."""
    if not hasattr(batch.inputs, "pad"):
        return batch
    answers = pad_values(batch.answers, get_padded_example_count(len(batch.answers)), fill=PADDING_ANSWER)
    return batch._replace(inputs=TensorBuffer.pack(PaddedBatch(batch.inputs.pad(), answers)))
