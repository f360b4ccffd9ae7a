"""Makes films, and feeds their frames to the stage as it asks for them."""

import hashlib
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from propcache.api import cached_property

from svmviz.core import SvmError
from svmviz.stage.gestures import Gesture
from svmviz.stage.payload import Json, encode, encode_backdrop, reply
from svmviz.ui.cache import SharedCache
from svmviz.ui.queue import QUEUE
from svmviz.ui.showing import Screening
from svmviz.views.controls import Control
from svmviz.views.picture import Film

MOST_FRAMES_PER_REPLY = 120


@dataclass(frozen=True, eq=False)
class Reel:
    film: Film
    stamp: object = field(default_factory=object)  # names its frames without keeping it alive

    @cached_property
    def backdrop(self) -> bytes:
        return encode_backdrop(self.film)

    def frames(self, positions: Sequence[float], seconds: float) -> list[tuple[float, bytes]]:
        frames, deadline = [], time.monotonic() + seconds
        for position in positions[:MOST_FRAMES_PER_REPLY]:
            if 0 <= position <= self.film.length - 1:
                frames.append((position, self._frame(position)))
            if time.monotonic() > deadline:
                break
        return frames

    def _frame(self, position: float) -> bytes:
        return _frames.get((self.stamp, position), lambda: encode(self.film.frame(position)))


_reels = SharedCache[Reel](64, lambda reel: reel.film.nbytes + len(reel.backdrop))
_frames = SharedCache[bytes](32, len)


class Projector:
    """One visitor's film. It is held here, so the cache cannot drop it halfway through."""

    def __init__(self) -> None:
        self._name, self._salt = "", secrets.token_bytes(8)
        self._reel: Reel | None = None

    def reel(self, screening: Screening) -> Reel:
        if self._reel is None or self._name != self._name_of(screening):
            try:
                self._reel = _reels.get(screening.key, lambda: Reel(screening.make()))
            except SvmError as error:
                apology = replace(screening.poster(), caption=str(error))
                self._reel = Reel(Film(1, lambda _: apology, fps=1))
            self._name = self._name_of(screening)
        return self._reel

    def answer(
        self,
        screening: Screening,
        errands: Sequence[Gesture],
        head: Json,
        controls: Sequence[Control],
        fps: float,
        slice_seconds: float,
    ) -> bytes:
        name = self._name_of(screening)
        errands = [errand for errand in errands if errand.text == name]
        # In a crowd most frames would go unwatched, so they wait for a hand on the player.
        cue: Json = {"key": name, "fps": fps, "eager": not QUEUE.crowded}
        head = {**head, "film": cue}
        new = name != self._name
        if new and not (errands or screening.quick or screening.key in _reels):
            return reply(head, controls, picture=encode(screening.poster()))
        reel = self.reel(screening)
        cue["start"] = min(max(reel.film.position_of(screening.start), 0), reel.film.length - 1)
        wanted = None
        for errand in errands:
            if errand.kind == "seek":
                screening.on_rest(reel.film.value_at(errand.x))
            else:
                wanted = errand.positions
        if wanted:
            return reply(head, controls, frames=reel.frames(wanted, slice_seconds))
        if new or wanted is not None:
            first = reel.frames([cue["start"]], slice_seconds)
            return reply(head, controls, backdrop=reel.backdrop, frames=first)
        return reply(head, controls)

    def _name_of(self, screening: Screening) -> str:
        """Salted, so that a new projector always starts its film from the start it was given."""
        content = repr(screening.key).encode()
        return hashlib.blake2b(content, digest_size=8, salt=self._salt).hexdigest()
