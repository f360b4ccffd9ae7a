"""Fewer points, for work that grows faster than their number."""

import numpy as np

from svmviz.core import Ints
from svmviz.data.points import Points


def sample_rows(points: Points, most: int) -> Ints:
    """Every row, or a seeded choice of about `most` that keeps the classes in proportion."""
    if len(points) <= most:
        return np.arange(len(points))
    return points.stratified_rows(most / len(points))


def sample(points: Points, most: int) -> Points:
    return points if len(points) <= most else points.rows(sample_rows(points, most))
