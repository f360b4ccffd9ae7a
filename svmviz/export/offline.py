"""A film as one HTML file, which plays and scrubs with no network."""

import base64
import gzip
from dataclasses import replace
from importlib.resources import files

import numpy as np

from svmviz.stage import bundle
from svmviz.stage.payload import encode, encode_backdrop, reply
from svmviz.views.picture import Film
from svmviz.views.theme import PALETTES

MOST_FRAMES = 400
MOST_FRAME_BYTES = 20_000_000


def offline_page(film: Film) -> str:
    """A longer film keeps evenly spaced frames, each under its own read-out."""
    heaviest = max(len(encode(film.frame(end))) for end in (0, film.length - 1))
    film = _shortened(film, min(MOST_FRAMES, max(MOST_FRAME_BYTES // heaviest, 2)))
    positions = sorted({*range(film.length), *film.stops})
    message = reply(
        {"film": {"key": "film", "start": 0}},
        backdrop=encode_backdrop(film),
        frames=[(position, encode(film.frame(position))) for position in positions],
    )
    page = (files("svmviz.export") / "offline.html").read_text(encoding="utf-8")
    # As base64, no name in the film can be read as markup.
    parts = {
        "PAPER": f"light-dark({PALETTES['light']['paper']}, {PALETTES['dark']['paper']})",
        "STAGE": bundle.script(),
        "FILM": base64.b64encode(gzip.compress(message, 3, mtime=0)).decode(),
    }
    for name, part in parts.items():
        page = page.replace(f"__{name}__", part)
    return page


def _shortened(film: Film, most: int) -> Film:
    if film.length <= most:
        stops = [film.stops[k] for k in _spread(len(film.stops), most - film.length)]
        return replace(film, stops=stops)
    kept = _spread(film.length, most)
    fps = film.fps * most / film.length
    return Film(most, lambda position: film.frame(kept[int(position)]), fps, film.backdrop)


def _spread(count: int, most: int) -> list[int]:
    return [round(place) for place in np.linspace(0, count - 1, min(count, most)).tolist()]
