"""A Python script that solves the scene with scikit-learn and with svmviz."""

from svmviz.analysis.second_opinion import LARGE_C
from svmviz.data.scene import Scene

SCRIPT = '''\
"""One SVM, solved with scikit-learn and with svmviz."""

import numpy as np
from sklearn.svm import SVC

feature_names = {features!a}
class_names = {classes!a}
# Each row holds a point's two coordinates and its label.
data = np.array([
{rows}
])
X, y = data[:, :2], data[:, 2]

# SVC can need millions of steps on unscaled data, so they are limited; it warns if it stops early.
model = SVC({settings}, tol=1e-6, max_iter=2_000_000).fit(X, y){remark}
alpha = np.zeros(len(y))
alpha[model.support_] = np.abs(model.dual_coef_[0])  # dual_coef_ is alpha * y
coefs = model.dual_coef_[0]
sums = model.decision_function(model.support_vectors_) - model.intercept_[0]
W = alpha.sum() - coefs @ sums / 2
b, count = model.intercept_[0], len(coefs)
print(f"scikit-learn: W = {{W:.6g}}, b = {{b:.6g}}, {{count}} support vectors")

import svmviz  # the part above runs without it

solution = svmviz.solve(X, y, C={C}, kernel=svmviz.{kernel!r})
W, count = solution.dual_objective, np.count_nonzero(solution.alpha)
print(f"svmviz:       W = {{W:.6g}}, b = {{solution.b:.6g}}, {{count}} support vectors")
# In a notebook, svmviz.plot(solution) draws it.
'''


def python_script(scene: Scene) -> str:
    """Names go in only as string literals."""
    points, kernel = scene.points, scene.kernel
    settings = {"C": LARGE_C if scene.hard else scene.C, "kernel": kernel.name, **kernel.parameters}
    rows = zip(points.X.tolist(), points.y.tolist(), strict=True)
    return SCRIPT.format(
        features=list(points.feature_names),
        classes=dict(zip((-1, 1), points.class_names, strict=True)),
        rows="\n".join(f"    [{a!r}, {b!r}, {label:.0f}]," for (a, b), label in rows),
        settings=", ".join(f"{name}={_literal(value)}" for name, value in settings.items()),
        remark="\n# SVC has no hard margin, so a very large C stands in for it." * scene.hard,
        C="np.inf" if scene.hard else _literal(scene.C),
        kernel=kernel,
    )


def _literal(value: object) -> str:
    return f'"{value}"' if isinstance(value, str) else str(value)
