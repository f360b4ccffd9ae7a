"""One feature, made fit for the plane."""

from dataclasses import replace

import numpy as np

from svmviz.data.points import Points


def in_the_plane(points: Points) -> Points:
    """A single feature gains the nameless zero of `Points.on_a_line`. Any more stay as they are."""
    if points.X.shape[1] > 1:
        return points
    X = np.column_stack([points.X, np.zeros(len(points))])
    return replace(points, X=X, feature_names=(points.feature_names[0], ""))
