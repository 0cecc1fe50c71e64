"""Muon (Jordan et al., 2024) for the inner layers and Adam for the rest, which converges faster than Adam alone."""

from collections.abc import Sequence

import torch

_ADAM_RATE, _MUON_RATE, _WEIGHT_DECAY = 0.005, 0.02, 0.02
_NEWTON_SCHULZ_COEFFICIENTS = 3.4445, -4.775, 2.0315


class Optimiser:
    """Replaces torch.optim.Muon, which rejects convolutions and computes in bfloat16 even where that is slow."""

    def __init__(self, parameters: Sequence[torch.Tensor], dtype: torch.dtype, regularisation: float) -> None:
        self._muon_parameters = [parameter for parameter in parameters if parameter.ndim > 1][1:-1]
        muon_ids = set(map(id, self._muon_parameters))
        self._adam_parameters = [parameter for parameter in parameters if id(parameter) not in muon_ids]
        self._dtype, self._weight_decay = dtype, _WEIGHT_DECAY * regularisation**2
        self.moments = [torch.zeros_like(parameter) for parameter in self._muon_parameters]
        """The optimiser's whole state."""
        self.moments += [torch.zeros_like(parameter) for parameter in self._adam_parameters for _ in ("mean", "square")]

    def apply_gradients(self, step: int, rate: float) -> None:
        """Update the parameters and clear their gradients.

        Args:
            step: The number of this step, from 1.
            rate: The fraction of the full learning rate.
        """
        moments = iter(self.moments)
        muon_rate, adam_rate = rate * _MUON_RATE, rate * _ADAM_RATE * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        decay = 1 - muon_rate * self._weight_decay
        with torch.no_grad():
            for weights in self._muon_parameters:
                direction = weights.grad.lerp(next(moments).lerp_(weights.grad, 0.05), 0.95).permute(0, 2, 3, 1)
                update = _orthogonalise_matrix(direction.flatten(1).to(self._dtype)).view(direction.shape)
                weights.mul_(decay).sub_(update.permute(0, 3, 1, 2), alpha=muon_rate)
            for values in self._adam_parameters:
                mean, square = next(moments).lerp_(values.grad, 0.1), next(moments).lerp_(values.grad.square(), 0.01)
                values.addcdiv_(mean, square.sqrt().add_(1e-8), value=-adam_rate)
        for parameter in *self._muon_parameters, *self._adam_parameters:
            parameter.grad = None


def _orthogonalise_matrix(matrix: torch.Tensor) -> torch.Tensor:
    """Bring all singular values near 1 by Newton-Schulz iteration."""
    first, second, third = _NEWTON_SCHULZ_COEFFICIENTS
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=second, alpha=third), matrix, beta=first)
    return matrix
