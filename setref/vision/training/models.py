"""The three networks, and the loss function that each is trained with."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from setref.vision.photo import classify, detect
from setref.vision.training.reader_dataset import UNLABELLED


def finder_network() -> nn.Module:
    return nn.Sequential(
        *_layer(3, 16, stride=2),
        *_layer(16, 32, stride=2),
        *_layer(32, 48, stride=2),
        *_layer(48, 48),
        *_layer(48, 96, stride=2),
        *_layer(96, 96),
        *_layer(96, 96, dilation=2),
        *_layer(96, 96),
        *_layer(96, 128, size=1),
        nn.Conv2d(128, 4 * detect.CHANNELS, 1),
        nn.PixelShuffle(2),
    )


def reader_network() -> nn.Module:
    return nn.Sequential(
        *_layer(3, 16, stride=2),
        *_layer(16, 32, stride=2),
        *_layer(32, 32),
        *_layer(32, 64, stride=2),
        *_layer(64, 64),
        *_layer(64, 96, stride=2),
        *_layer(96, 96),
        *_layer(96, 96, stride=2),
        nn.Flatten(),
        nn.Linear(96 * 4 * 3, 192, bias=False),
        nn.BatchNorm1d(192),
        nn.ReLU(),
        nn.Linear(192, classify.OUTPUTS),
    )


def loupe_network() -> nn.Module:
    return nn.Sequential(
        *_layer(3, 16, stride=2),
        *_layer(16, 24, stride=2),
        *_layer(24, 32, stride=2),
        *_layer(32, 48, stride=2),
        *_layer(48, 64),
        *_layer(64, 96, stride=2),
        nn.AdaptiveAvgPool2d(1),
        nn.Flatten(),
        nn.Linear(96, 3 * 3),
    )


def finder_loss(output: Tensor, maps: Tensor) -> Tensor:
    """Return the losses of the heat and of the cards' places.

    Cells whose heat is already right count for little, since most cells are bare table.
    """
    output = output.permute(0, 2, 3, 1)
    logits, heat, weights = output[..., 0], maps[..., 0], maps[..., -1]
    surprise = functional.binary_cross_entropy_with_logits(logits, heat, reduction="none")
    finding = (surprise * (logits.sigmoid() - heat).square()).mean()
    errors = functional.smooth_l1_loss(
        output[..., 1:], maps[..., 1:-1], reduction="none", beta=0.05
    )
    placing = (errors.sum(dim=-1) * weights).sum() / (weights.sum() + 1)
    return torch.stack([100 * finding, placing])


def reader_loss(output: Tensor, answers: Tensor) -> Tensor:
    """Return the loss of each of the five choices, and that of the corners."""
    classes = answers[:, :5].long()
    errors = functional.smooth_l1_loss(output[:, 15:], answers[:, 5:], reduction="none", beta=0.02)
    placing = (errors.sum(dim=1) * (classes[:, 1] != UNLABELLED)).mean()
    return torch.cat([_choice_losses(output[:, :15], classes), placing[None]])


def loupe_loss(output: Tensor, answers: Tensor) -> Tensor:
    """Return the losses of colour, shape and shading. Shading, its main job, counts threefold."""
    return _choice_losses(output, answers.long()) * torch.tensor((1, 1, 3))


def _choice_losses(output: Tensor, classes: Tensor) -> Tensor:
    """Return the cross-entropy of each choice among three values."""
    logits = output.reshape(*classes.shape, 3).transpose(1, 2)
    return functional.cross_entropy(
        logits, classes, ignore_index=UNLABELLED, reduction="none", label_smoothing=0.002
    ).mean(dim=0)


def _layer(
    inputs: int, outputs: int, size: int = 3, stride: int = 1, dilation: int = 1
) -> list[nn.Module]:
    return [
        nn.Conv2d(inputs, outputs, size, stride, size // 2 * dilation, dilation, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    ]
