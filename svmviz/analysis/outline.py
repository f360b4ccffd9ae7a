"""The convex hull of points in the plane."""

import numpy as np

from svmviz.core import Floats


def outline(X: Floats) -> Floats:
    """The hull's corners in order, with the first repeated at the end."""
    from scipy.spatial import ConvexHull

    corners = np.unique(X, axis=0)
    if len(corners) > 3:
        spread = np.ptp(corners, axis=0)
        scaled = (corners - corners.mean(axis=0)) / np.where(spread > 0, spread, 1)
        corners = corners[
            ConvexHull(scaled, qhull_options="QJ").vertices
        ]  # QJ allows a straight row
    return np.vstack([corners, corners[:1]])
