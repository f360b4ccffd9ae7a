"""Time and peak memory of the reader and each export, at the usual size and ten times that."""

import io
import time
import tracemalloc
from dataclasses import replace
from functools import partial

import numpy as np
import pyarrow
from openpyxl import Workbook

import svmviz
from svmviz.data.scene import Scene
from svmviz.data.window import Window
from svmviz.export.offline import offline_page
from svmviz.export.script import python_script
from svmviz.export.spreadsheet import points_csv, table_csv
from svmviz.export.worked import worked_solution
from svmviz.views.solver.film import smo_film


def measure() -> list[dict]:
    jobs = [(name, rows, job) for rows in (1_000, 10_000) for name, job in _reads(rows).items()]
    jobs += [(name, n, job) for n in (200, 2_000) for name, job in _exports(n).items()]
    jobs.append(("worked solution", 8, partial(worked_solution, Scene.preset("eight"))))
    costs = {}
    for name, rows, job in jobs:
        costs.setdefault(name[0].upper() + name[1:], []).append(f"{rows:,} points: {_cost(job)}")
    return [{"what": name, "result": "; ".join(sizes)} for name, sizes in costs.items()]


def _cost(job) -> str:
    """Memory is taken first, which also leaves imports out of the time."""
    default = pyarrow.default_memory_pool()
    pyarrow.set_memory_pool(pool := pyarrow.proxy_memory_pool(default))
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1] + pool.max_memory()
    tracemalloc.stop()
    pyarrow.set_memory_pool(default)
    start = time.perf_counter()
    job()
    return f"{1000 * (time.perf_counter() - start):.0f} ms, {peak / 1e6:.1f} MB"


def _reads(count: int) -> dict:
    X = np.random.default_rng(0).normal(size=(count, 4)).round(6).tolist()
    rows = [[*place, int(place[0] > 0)] for place in X]
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(workbook := io.BytesIO())
    files = {
        "CSV": "\n".join(",".join(map(str, row)) for row in rows).encode(),
        "LIBSVM": "\n".join("{4} 1:{0} 2:{1} 3:{2} 4:{3}".format(*row) for row in rows).encode(),
        "xlsx": workbook.getvalue(),
    }
    jobs = {f"read {name}": partial(svmviz.read_points, data) for name, data in files.items()}
    for job in jobs.values() if count == 1_000 else ():
        job()  # imports the readers
    return jobs


def _exports(count: int) -> dict:
    scene = replace(Scene.preset("moons").with_draw("n", count), kernel=svmviz.RBF(), C=1.0)
    points, window = scene.points, Window.around(scene.points.X)
    problem = points.X, points.y, scene.C, scene.kernel
    solution = svmviz.solve(*problem)
    svmviz.plot(solution)  # imports Plotly
    run = smo_film(scene, window, svmviz.smo(*problem), "most violating")
    return {
        "points CSV": partial(points_csv, points),
        "results CSV": partial(table_csv, points, solution),
        "script": partial(python_script, scene),
        "figure": lambda: svmviz.plot(solution).to_json(),
        "solver film": partial(offline_page, run),
    }
