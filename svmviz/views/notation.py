"""Signs that the theory pages share."""

from svmviz.views.theme import Style

# Whatever the viewer holds or should follow, other than a point.
HANDLE = Style("accent", "diamond")

HALF = r"\tfrac12 \lVert w \rVert^2"
SUM = r"{\textstyle\sum_i}\,"
