"""Replay a training step's forward and backward passes as one CUDA graph per batch shape.

A step of SGMAC consists of many small operations, and a graph launches all their kernels in one call. The captured
gradients enter autograd as those of an ordinary loss. Accumulation, clipping, DDP and the optimizer are unaffected.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.func import functional_call

from sgqa.batches.buffer import TensorBuffer

MAX_GRAPH_COUNT = 256  # further shapes run without a graph

# From the model's output and the targets to a vector of scalars, the first of which is the loss.
type LossFunction = Callable[[Any, Tensor], Tensor]


class _PrecomputedLoss(torch.autograd.Function):
    """A loss whose gradient with respect to `parameters` is the flat tensor `gradients`."""

    @staticmethod
    def forward(ctx: Any, loss: Tensor, gradients: Tensor, *parameters: Tensor) -> Tensor:
        ctx.save_for_backward(gradients)
        ctx.parameters = parameters
        return loss.clone()

    @staticmethod
    def backward(ctx: Any, scale: Tensor) -> tuple[Tensor | None, ...]:
        return None, None, *torch._utils._unflatten_dense_tensors(ctx.saved_tensors[0] * scale, ctx.parameters)


class GraphedStep:
    """Computes the loss of packed `(inputs, targets)`. On a CPU it runs the same code without a graph."""

    def __init__(self, model: nn.Module, compute_loss: LossFunction) -> None:
        self.model, self.compute_loss = model, compute_loss
        self.parameters = dict(model.named_parameters())
        self.modules = list(model.modules())
        first = next(iter(self.parameters.values()))
        self.device = first.device
        # Graphs share one memory pool, so their inputs and outputs must be allocated outside it.
        self.gradients = first.new_empty(sum(parameter.numel() for parameter in self.parameters.values()))
        self.graphs: dict[Any, tuple[torch.cuda.CUDAGraph, Tensor, Tensor]] = {}
        if first.is_cuda:
            self.pool, self.stream = torch.cuda.graph_pool_handle(), torch.cuda.Stream(self.device)

    def __call__(self, batch: TensorBuffer) -> tuple[Tensor, Tensor]:
        """Return the differentiable loss, and a detached copy of all the values of `compute_loss`."""
        names = tuple(name for name, parameter in self.parameters.items() if parameter.requires_grad)
        key = batch.layout, names, tuple(module.training for module in self.modules)
        if key not in self.graphs and self.device.type == "cuda" and len(self.graphs) < MAX_GRAPH_COUNT:
            self.graphs[key] = self._capture_graph(batch, names)
        if entry := self.graphs.get(key):
            graph, static_data, static_values = entry
            static_data.copy_(batch.data, non_blocking=True)
            graph.replay()
            torch.autograd.graph.increment_version(self.gradients)  # a stale backward pass then raises an error
            values = static_values.clone()
        else:
            values = self._run_step(batch.to(self.device), names)
        return _PrecomputedLoss.apply(values[0], self.gradients, *map(self.parameters.get, names)), values

    def _run_step(self, batch: TensorBuffer, names: tuple[str, ...]) -> Tensor:
        # New leaf tensors: under DDP the parameters' own gradient nodes are bound to the default stream.
        leaves = {name: self.parameters[name].detach().requires_grad_() for name in names}
        inputs, targets = batch.unpack()
        values = self.compute_loss(functional_call(self.model, leaves, (inputs,)), targets)
        with torch.autocast(self.device.type, enabled=False):
            gradients = torch.autograd.grad(values[0], list(leaves.values()), materialize_grads=True)
            size = sum(gradient.numel() for gradient in gradients)
            torch.cat([gradient.flatten() for gradient in gradients], out=self.gradients[:size])
        return values.detach()

    def _capture_graph(
        self, batch: TensorBuffer, names: tuple[str, ...]
    ) -> tuple[torch.cuda.CUDAGraph, Tensor, Tensor]:
        static_batch, graph = TensorBuffer(batch.data.to(self.device, copy=True), batch.layout), torch.cuda.CUDAGraph()
        self.stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(self.stream):
            with torch.random.fork_rng([self.device]):  # the warm-up pass must not advance dropout's generator
                static_values = self._run_step(static_batch, names)
            # "thread_local" lets NCCL's watchdog and the loader's pinning thread call CUDA during the capture.
            graph.capture_begin(self.pool, capture_error_mode="thread_local")
            try:
                static_values.copy_(self._run_step(static_batch, names))
            finally:
                graph.capture_end()
        torch.cuda.current_stream().wait_stream(self.stream)
        return graph, static_batch.data, static_values
