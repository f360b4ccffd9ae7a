"""Work shared between visitors. Keys are made from content, so nothing else passes between them."""

from collections.abc import Callable, Hashable
from threading import Lock, RLock
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

T = TypeVar("T")
MEGABYTE = 1_000_000


class SharedCache(Generic[T]):
    """Bounded in bytes. When a class asks for the same thing, one makes it and the rest wait."""

    def __init__(self, megabytes: int, size: Callable[[T], int]) -> None:
        self._kept: LRUCache[Hashable, T] = LRUCache(megabytes * MEGABYTE, size)
        self._lock = Lock()
        self._making: WeakValueDictionary[Hashable, RLock] = WeakValueDictionary()

    def __contains__(self, key: Hashable) -> bool:
        with self._lock:
            return key in self._kept

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            turn = self._making.setdefault(key, RLock())
        with turn:
            with self._lock:
                if key in self._kept:
                    found: T = self._kept[key]
                    return found
            made = make()
            with self._lock:
                if self._kept.getsizeof(made) <= self._kept.maxsize:
                    self._kept[key] = made
            return made
