"""A scene as a JSON file, for points too many or too private for a link."""

import json
from dataclasses import replace
from typing import Any

from svmviz.core import SvmError
from svmviz.data import link
from svmviz.data.scene import Scene

FORMAT, VERSION = "svmviz-scene", 1
MAX_BYTES = 2_000_000


def dump(scene: Scene) -> str:
    points = scene.points
    head = {
        "format": FORMAT,
        "version": VERSION,
        "features": points.feature_names,
        "classes": points.class_names,
        "kernel": {"name": scene.kernel.name, **scene.kernel.parameters},
        "C": "inf" if scene.hard else scene.C,
        "points": [[*place, int(y)] for place, y in zip(points.X.tolist(), points.y, strict=True)],
    }
    return json.dumps(head, ensure_ascii=False) + "\n"


def load(data: bytes) -> Scene:
    """The scene in a file, kept out of the address like any other upload."""
    if len(data) > MAX_BYTES:
        raise SvmError(f"A scene file is at most {MAX_BYTES // 1_000_000} MB.")
    try:
        saved = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise SvmError(f"This is not a JSON file: {error}.") from error
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise SvmError(f'This is not a scene file: it lacks "format": "{FORMAT}".')
    if saved.get("version") != VERSION:
        raise SvmError(f"This svmviz reads scene files of version {VERSION}. Try a newer svmviz.")
    # A file holds what a link holds, so the link's checks serve both.
    opened = link.from_query(_as_query(saved))
    if faults := opened.ignored + [f"The kernel has no “{name[:30]}”." for name in opened.rest]:
        raise SvmError(f"This scene file is damaged. {faults[0].replace(' was ignored', '')}")
    return replace(opened.scene, private=True)


def _as_query(saved: dict[str, Any]) -> dict[str, str]:
    field, labels = "", {1: "p", -1: "n"}
    try:
        field = "kernel"
        query = {name: str(value) for name, value in saved[field].items()}
        query[field] = query.pop("name")
        field = "C"
        query[field] = str(saved[field])
        field = "features"
        query["xname"], query["yname"] = map(str, saved[field])
        field = "classes"
        query["neg"], query["pos"] = map(str, saved[field])
        field = "points"
        query[field] = "~".join(f"{a}_{b}_{labels[y]}" for a, b, y in saved[field]) or "none"
    except (KeyError, ValueError, TypeError, AttributeError) as error:
        raise SvmError(f"This scene file is damaged: “{field}” is missing or misshapen.") from error
    # JSON can spell half a character, which UTF-8 cannot carry to the page.
    return {name: text.encode(errors="replace").decode() for name, text in query.items()}
