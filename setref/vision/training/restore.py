"""Shipped weights put back into a network, so that its training can go on."""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

FILTER_LENGTH = 1.5
"""About where training leaves it. The optimizer's steps are sized for that."""


def restore(network: nn.Module, path: Path, batch: Tensor) -> None:
    """Afterwards the network says of this batch just what the file's network says."""
    graph = onnx.load(path).graph
    stored = {it.name: torch.tensor(onnx.numpy_helper.to_array(it)) for it in graph.initializer}
    nodes = ([stored[name] for name in node.input if name in stored] for node in graph.node)
    saved = filter(None, nodes)
    layers = list(network.children())
    with torch.no_grad():
        for layer, following in zip(layers, [*layers[1:], None], strict=True):
            if isinstance(following, nn.BatchNorm2d):
                weights, bias = next(saved)
                _unfold(layer, following, weights, bias, batch)
            elif isinstance(following, nn.BatchNorm1d):
                (weights,), (gain, shift, mean, variance) = next(saved), next(saved)
                gain = gain / (variance + following.eps).sqrt()
                _unfold(layer, following, (weights * gain).T, shift - gain * mean, batch)
            elif isinstance(layer, nn.Conv2d | nn.Linear):
                layer.load_state_dict(dict(zip(("weight", "bias"), next(saved), strict=True)))
            batch = layer(batch)


def _unfold(
    layer: nn.Module, norm: nn.Module, weights: Tensor, bias: Tensor, batch: Tensor
) -> None:
    """The export folds a normalisation into the layer before it. This parts them again."""
    scale = (weights.flatten(1).norm(dim=1) + 1e-12) / FILTER_LENGTH
    layer.weight.copy_((weights.flatten(1) / scale[:, None]).view(weights.shape))
    outputs = layer(batch).transpose(0, 1).flatten(1)
    norm.weight.copy_(scale * (outputs.var(dim=1, correction=0) + norm.eps).sqrt())
    norm.bias.copy_(bias + scale * outputs.mean(dim=1))
