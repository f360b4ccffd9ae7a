"""What can go wrong. Every message names a cause and a remedy."""

from svmviz.core.arrays import Floats


class SvmError(ValueError):
    """The problem is malformed, or cannot be solved to a proven answer."""


class NotSeparableError(SvmError):
    """No hard margin exists, because the classes' convex hulls meet in feature space.

    `weights` has one entry per row and sums to 1 in each class; both classes' weighted means are
    the same point of feature space. For the linear kernel that is `point`.
    """

    def __init__(self, message: str, weights: Floats, point: Floats | None = None) -> None:
        super().__init__(message)
        self.weights = weights
        self.point = point

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.weights, self.point)


class PrecisionError(SvmError):
    """Rounding would swamp the answer."""

    def __init__(
        self,
        message: str = "Double precision cannot solve this problem to six digits. "
        "Standardise the features, or lower C, γ or the degree.",
    ) -> None:
        super().__init__(message)


class TooLargeError(SvmError):
    """The points on the margin need more memory than is allowed. Takes how many would fit."""

    def __str__(self) -> str:
        return (
            f"More than {self.args[0]:,} points lie on the margin, which passes the memory limit. "
            "Lower γ, or use fewer points."
        )


class OutOfTimeError(SvmError):
    """The time budget ran out."""
