"""How large each side of the problem is, for n points with d features."""

from dataclasses import dataclass

BYTES_PER_NUMBER = 8
# The Gram matrix is called too large once it would fill a laptop's memory.
MEMORY = 8e9
MOST_GRAM_ROWS = (MEMORY / BYTES_PER_NUMBER) ** 0.5


@dataclass(frozen=True)
class Sizes:
    n: int
    d: int
    hard: bool
    linear: bool

    @property
    def primal_unknowns(self) -> int:
        """w and b. Slacks are counted apart, since the hinge loss can stand in for them."""
        return self.d + 1

    @property
    def slacks(self) -> int:
        return 0 if self.hard else self.n

    @property
    def inequalities(self) -> int:
        """The same on both sides: margins and ξ ≥ 0 in the primal, the ends of α in the dual."""
        return self.n + self.slacks

    @property
    def gram_bytes(self) -> int:
        return BYTES_PER_NUMBER * self.n**2

    @property
    def data_bytes(self) -> int:
        return BYTES_PER_NUMBER * self.n * self.d

    @property
    def shape(self) -> str:
        if self.linear:
            return "tall" if self.n > self.d else "wide"
        return "few" if self.gram_bytes <= MEMORY else "many"
