"""Polynomial least squares in constant memory."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from typing import Self

import numpy as np
from numpy.typing import NDArray


@cache
def list_monomials(inputs: int, degree: int) -> tuple[tuple[int, ...], ...]:
    """Return the terms of a polynomial, lowest order first, each as a tuple of input indices."""
    return tuple(term for order in range(degree + 1) for term in combinations_with_replacement(range(inputs), order))


def build_design_matrix(inputs: NDArray[np.float64], degree: int) -> NDArray[np.float64]:
    """Return X, with one row per row of `inputs` and one column per monomial."""
    with_one = np.column_stack([inputs, np.ones(len(inputs))])
    return np.multiply.reduce(with_one[:, _compute_factor_indices(inputs.shape[1], degree)], axis=1)


@cache
def _compute_factor_indices(inputs: int, degree: int) -> NDArray[np.intp]:
    """Return the monomials as columns of length `degree`, padded with the index of the constant 1."""
    return np.array([term + (inputs,) * (degree - len(term)) for term in list_monomials(inputs, degree)]).T


@dataclass
class NormalEquations:
    """XᵀX and Xᵀy, the sufficient statistics of least squares."""

    xtx: NDArray[np.float64]
    xty: NDArray[np.float64]

    @classmethod
    def create_empty(cls, terms: int) -> Self:
        return cls(np.zeros((terms, terms)), np.zeros(terms))

    def add_rows(self, x: NDArray[np.float64], y: NDArray[np.float64], forgetting: float) -> None:
        """Add rows, oldest first. Each multiplies the weight of all earlier rows by `forgetting`."""
        weighted = x.T * compute_age_weights(len(x), forgetting)
        self.xtx = forgetting ** len(x) * self.xtx + weighted @ x
        self.xty = forgetting ** len(x) * self.xty + weighted @ y

    def select_terms(self, terms: list[int]) -> NormalEquations:
        """Return the equations restricted to the columns `terms`."""
        return NormalEquations(self.xtx[np.ix_(terms, terms)], self.xty[terms])

    def solve_coefficients(self, nearest: NDArray[np.float64]) -> NDArray[np.float64]:
        """Return the least-squares coefficients; if underdetermined, the solution closest to `nearest`."""
        return np.asarray(nearest + np.linalg.lstsq(self.xtx, self.xty - self.xtx @ nearest)[0], np.float64)

    def compute_covariance(self) -> NDArray[np.float64]:
        """Return the covariance of the columns after the first, which must be the constant."""
        moments = self.xtx / self.xtx[0, 0]
        return np.asarray(moments[1:, 1:] - np.outer(moments[0, 1:], moments[0, 1:]), np.float64)


def compute_age_weights(rows: int, forgetting: float) -> NDArray[np.float64]:
    """Return the weight of each row, oldest first; the newest has weight 1."""
    return np.power(forgetting, np.arange(rows - 1, -1, -1), dtype=np.float64)
