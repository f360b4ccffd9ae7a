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
from svmviz.analysis.sweep import sweep_setting
from svmviz.data import scene_file
from svmviz.data.scene import Scene
from svmviz.data.window import Window
from svmviz.export.offline import offline_page
from svmviz.export.script import python_script
from svmviz.export.spreadsheet import points_csv, table_csv
from svmviz.export.worked import worked_solution
from svmviz.stage.payload import encode
from svmviz.views.picture import Film
from svmviz.views.solver.film import smo_film
from svmviz.views.sweep.film import sweep_film


def measure() -> list[dict]:
    jobs = [(name, rows, job) for rows in (1_000, 10_000) for name, job in _reads(rows).items()]
    jobs += [(name, n, job) for n in (200, 2_000) for name, job in _exports(n).items()]
    jobs.append(("worked solution", 8, partial(worked_solution, Scene.preset("eight"))))
    costs = {}
    for name, rows, job in jobs:
        costs.setdefault(name[0].upper() + name[1:], []).append(f"{rows:,} points: {_cost(job)}")
    costs["A frame of Solver, Sweep"] = [_frame_sizes(count) for count in (200, 2_000)]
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


def _moons(count: int) -> Scene:
    return replace(Scene.preset("moons").with_draw("n", count), kernel=svmviz.RBF(), C=1.0)


def _films(scene: Scene) -> tuple[Film, Film]:
    X, window = scene.points.X, Window.around(scene.points.X)
    trace = svmviz.smo(X, scene.points.y, scene.C, scene.kernel)
    run = smo_film(scene, window, trace, "most violating")
    return run, sweep_film(sweep_setting(scene, "C"), window)


def _frame_sizes(count: int) -> str:
    sizes = (len(encode(film.frame(film.length // 2))) / 1000 for film in _films(_moons(count)))
    return f"{count:,} points: " + ", ".join(f"{size:.0f}" for size in sizes) + " kB"


def _exports(count: int) -> dict:
    scene = _moons(count)
    points = scene.points
    solution = svmviz.solve(points.X, points.y, scene.C, scene.kernel)
    svmviz.plot(solution)  # imports Plotly
    run, sweep = _films(scene)
    return {
        "points CSV": partial(points_csv, points),
        "results CSV": partial(table_csv, points, solution),
        "script": partial(python_script, scene),
        "figure": lambda: svmviz.plot(solution).to_json(),
        "scene file": partial(scene_file.dump, scene),
        "solver film": partial(offline_page, run),
        "sweep film": partial(offline_page, sweep),
    }
