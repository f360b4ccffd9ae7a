"""The points that the exact solver holds on the margin, and the linear system that holds them.

The first member is the anchor. Whatever the others gain in coefficient, the anchor loses, which
keeps Σc = 0. What remains is the Gram matrix of the differences φ(x_i) − φ(anchor). Members are
affinely independent in feature space, so it has a Cholesky factor RᵀR, and that factor is updated
as they come and go.
"""

import math

import numpy as np
from scipy.linalg.lapack import dpotrs, dpstrf, dtpqrt, dtrtrs

from svmviz.core.arrays import EPSILON, MAX_ENTRIES, Floats, Ints
from svmviz.core.errors import TooLargeError
from svmviz.core.gram import Gram

ANCHOR_RATIO = 8  # an anchor this much longer than a member would drown that member in rounding


class Basis:
    members: Ints
    R: Floats  # only its upper triangle is ever read

    def __init__(self, gram: Gram, candidates: Ints) -> None:
        self.gram = gram
        self.rebuild(candidates)

    def rebuild(self, candidates: Ints) -> None:
        """Start again from a largest independent set of the candidates."""
        if self.gram.factor is not None:  # few can be independent, and any missed are added later
            candidates = candidates[:: len(candidates) // (16 * len(self.gram.factor)) + 1]
        self._check_size(len(candidates))
        lengths = self.gram.lengths
        anchor = candidates[lengths[candidates].argmin()]
        others = candidates[candidates != anchor]
        self.members, self.R = np.array([anchor]), np.empty((0, 0))
        self.anchor_row = self.gram.row(anchor).copy()
        if len(others):
            # On a unit scale, one threshold tells rounding from independence for every point.
            scale = lengths[others] + lengths[anchor]
            products = self._differences(others, others)
            products /= scale
            products /= scale[:, None]
            noise = 4 * EPSILON * math.sqrt(len(candidates))
            R, order, rank, _ = dpstrf(products.T, tol=noise, overwrite_a=True)
            kept = order[: rank if R[0, 0] > math.sqrt(noise) else 0] - 1
            self.members = np.concatenate((self.members, others[kept]))
            self.R = np.multiply(R[: len(kept), : len(kept)], scale[kept], order="F")

    def balancing_move(self, wanted: Floats) -> Floats:
        """The change in the members' coefficients after which they all want the same b."""
        move = np.zeros(wanted.shape)
        if len(self.R):
            move[1:] = dpotrs(self.R, wanted[1:] - wanted[0])[0]
            move[0] = -move.sum(axis=0)
        return move

    def direction(self, j: int) -> tuple[Ints, Floats, Floats, float]:
        """How to raise c_j by 1 while the members go on agreeing about b.

        Returns who moves (the members, then j), by how much, j's coordinates in the members' span,
        and its squared distance from that span, which is the curvature of W along the move.
        """
        movers = np.concatenate((self.members, (j,)))
        products = self.gram.row(j)[movers] - self.anchor_row[movers]
        products -= products[0]
        move, coordinates = np.ones(len(movers)), products[1:-1]
        if len(self.R):
            coordinates = dtrtrs(self.R, coordinates, trans=1)[0]
            move[1:-1] = -dtrtrs(self.R, coordinates)[0]
        move[0] = -move[1:].sum()
        return movers, move, coordinates, float(products[-1] - coordinates.dot(coordinates))

    def curvature_noise(self, movers: Ints, move: Floats) -> float:
        """The least curvature along a move that is more than rounding."""
        travel = move * self.gram.lengths[movers]
        return 4 * EPSILON * float(travel.dot(travel))

    def is_curved(self, least: float) -> bool:
        """Whether every member adds this much curvature, and far more than rounding could."""
        noise = 1e4 * EPSILON * self.gram.diagonal[self.members[1:]]
        return bool((self.R.diagonal() ** 2 > least + noise).all())

    def coordinates(self, points: Ints) -> Floats:
        """Where points lie in the members' span, seen from the anchor: one column each."""
        if not len(self.R):
            return np.empty((0, len(points)))
        return np.asarray(dtrtrs(self.R, self._differences(self.members[1:], points), trans=1)[0])

    def add(self, movers: Ints, coordinates: Floats, curvature: float) -> None:
        """Admit the last of the movers, given what `direction` found out about it."""
        self._check_size(len(movers))
        if self.gram.lengths[movers[0]] > ANCHOR_RATIO * self.gram.lengths[movers[-1]]:
            self.rebuild(movers)
            return
        R = np.zeros((len(self.R) + 1,) * 2, order="F")
        R[:-1, :-1], R[:-1, -1], R[-1, -1] = self.R, coordinates, math.sqrt(curvature)
        self.members, self.R = movers, R

    def remove(self, position: int) -> None:
        """Drop members[position]. At least one must remain."""
        members = np.concatenate((self.members[:position], self.members[position + 1 :]))
        if position == 0:
            self.rebuild(members)
            return
        old, k = self.R, position - 1
        R = np.zeros((len(old) - 1,) * 2, order="F")
        R[:k, :k], R[:k, k:] = old[:k, :k], old[:k, position:]
        if k < len(R):  # fold the orphaned row into the triangle below it
            tail, orphan = old[position:, position:], old[k:position, position:]
            R[k:, k:] = dtpqrt(0, min(8, len(tail)), tail, orphan)[0]
        self.members, self.R = members, R

    def _differences(self, rows: Ints, columns: Ints) -> Floats:
        products = self.gram.block(rows, columns)
        products -= self.anchor_row[columns]
        products -= (self.anchor_row[rows] - self.anchor_row[self.members[0]])[:, None]
        return products

    def _check_size(self, count: int) -> None:
        if count * count > MAX_ENTRIES:
            raise TooLargeError(math.isqrt(MAX_ENTRIES))
