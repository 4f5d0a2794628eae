"""One step downhill: Muon for the hidden layers, Adam for the rest.

Muon evens out a layer's gradient so that it learns in every direction at once, which suits a
training that has minutes of one core.
"""

import torch
from torch import Tensor, nn

MUON_RATE = 0.012
ADAM_RATE = 0.003
MOMENTUM = 0.9
DECAY = 0.03


class Optimizer:
    def __init__(self, network: nn.Module, top_pace: float) -> None:
        self.network, self.top_pace = network, top_pace
        hidden = [weights for weights in network.parameters() if weights.ndim > 1][1:-1]
        self.momenta = {weights: torch.zeros_like(weights) for weights in hidden}
        others = [weights for weights in network.parameters() if weights not in self.momenta]
        self.adam = torch.optim.Adam(others, betas=(0.9, 0.98))

    def step(self, loss: Tensor, progress: float) -> None:
        """The pace rises at the start, holds, and falls to nothing as `progress` nears 1."""
        pace = self.top_pace * min(0.05 + progress / 0.02, 1, (1 - progress) / 0.7)
        self.network.zero_grad()
        loss.backward()
        self.adam.param_groups[0]["lr"] = ADAM_RATE * pace
        self.adam.step()
        with torch.no_grad():
            for weights, momentum in self.momenta.items():
                momentum.lerp_(weights.grad, 1 - MOMENTUM)
                direction = _evened(weights.grad.lerp(momentum, MOMENTUM).flatten(1))
                weights.mul_(1 - MUON_RATE * pace * DECAY)
                weights.sub_(direction.view(weights.shape), alpha=MUON_RATE * pace)


def _evened(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps, which bring every singular value near to 1."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix
