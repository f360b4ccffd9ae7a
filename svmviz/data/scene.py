"""The scene: points, a kernel and C. It follows the user from page to page."""

from __future__ import annotations

import hashlib
import math
from dataclasses import dataclass, replace
from typing import Any

from propcache.api import cached_property

from svmviz.core import KERNELS, Kernel, SvmError
from svmviz.data.points import Points
from svmviz.data.presets import Recipe


@dataclass(frozen=True, eq=False)
class Scene:
    """`recipe` is the preset the points began as. `private` points stay out of the address."""

    points: Points
    kernel: Kernel
    C: float
    recipe: Recipe | None = None
    private: bool = False

    @classmethod
    def preset(cls, name: str) -> Scene:
        recipe = Recipe.of(name)
        return cls(recipe.points, recipe.preset.kernel, recipe.preset.C, recipe)

    @cached_property
    def key(self) -> str:
        """Equal for scenes that look the same, so visitors can share the work done on them."""
        points = self.points
        settings = (self.kernel, float(self.C), points.feature_names, points.class_names)
        content = points.X.tobytes() + points.y.tobytes() + repr(settings).encode()
        return hashlib.blake2b(content, digest_size=16).hexdigest()

    @property
    def hard(self) -> bool:
        return math.inf == self.C

    @property
    def edited(self) -> bool:
        if self.recipe is None:
            return True
        mine, original = self.points, self.recipe.points
        return (mine.X.tobytes(), mine.y.tobytes()) != (original.X.tobytes(), original.y.tobytes())

    @property
    def has_both_classes(self) -> bool:
        return bool((self.points.y > 0).any() and (self.points.y < 0).any())

    @property
    def settings(self) -> dict[str, float]:
        return {"C": self.C, **self.kernel.parameters}

    def with_setting(self, name: str, value: float) -> Scene:
        change: dict[str, Any] = {name: value}
        if name == "C":
            return replace(self, **change)
        if name not in self.kernel.parameters:  # the sidebar can be a moment behind the stage
            raise SvmError(f"the {self.kernel.title} kernel has no {name}")
        return replace(self, kernel=replace(self.kernel, **change))

    def with_draw(self, name: str, value: float) -> Scene:
        """The preset's points drawn again with another size, noise or seed."""
        if self.recipe is None or self.recipe.draw is None:
            return self
        change: dict[str, Any] = {name: value}
        recipe = Recipe(self.recipe.name, replace(self.recipe.draw, **change))
        return replace(self, points=recipe.points, recipe=recipe)

    def with_kernel(self, name: str) -> Scene:
        """Another kernel, with a γ that suits the size of the points."""
        scene = replace(self, kernel=KERNELS[name]())
        if "gamma" in scene.settings and not 0.2 <= self.natural_gamma <= 5:
            return scene.with_setting("gamma", self.natural_gamma)
        return scene

    @property
    def natural_gamma(self) -> float:
        """One over the points' total variance, to one digit."""
        variance = self.points.X.var(axis=0).sum() if len(self.points) else 0
        return min(max(float(f"{1 / variance:.0e}"), 1e-15), 1e15) if variance > 0 else 1.0
