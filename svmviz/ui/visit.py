"""All that the app knows of one visitor, and the address that mirrors it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar
from urllib.parse import urlencode

import streamlit as st

from svmviz.core import SvmError
from svmviz.data.link import MAX_LINK_LENGTH, Opened, ignoring, to_query
from svmviz.ui.options import ON_EVERY_PAGE, Option
from svmviz.ui.showing import Showing
from svmviz.ui.workbench import Workbench

T = TypeVar("T")


class Visit:
    """`visit[OPTION]` reads and sets a field of the address."""

    def __init__(self, opened: Opened, page_options: Sequence[Option[Any]]) -> None:
        self.bench = Workbench(opened.scene)
        self.notices: list[str] = []
        self.page_options = page_options
        self.draw: Callable[[], Showing] | None = None  # what is on the stage
        self._values: dict[Option[Any], Any] = {}
        self._kept: dict[str, Any] = {}
        self._lasting: dict[str, Any] = {}
        self._scene_query: tuple[object, dict[str, str]] = (None, {})
        self.follow(opened)

    def __getitem__(self, option: Option[T]) -> T:
        value: T = self._values.get(option, option.default)
        return value

    def __setitem__(self, option: Option[T], value: T) -> None:
        self._values[option] = value

    def keep(self, name: str, make: Callable[[], T], lasting: bool = False) -> T:
        """A page's own state, made on first use. Unless `lasting`, following a link resets it."""
        store = self._lasting if lasting else self._kept
        if name not in store:
            store[name] = make()
        kept: T = store[name]
        return kept

    def follow(self, opened: Opened) -> None:
        """Take the options from a link, and note whatever in it was of no use."""
        self._kept.clear()
        fields, self.notices = dict(opened.rest), list(opened.ignored)
        for option in (*ON_EVERY_PAGE, *self.page_options):
            self[option] = option.default
            if (text := fields.pop(option.name, None)) is not None:
                try:
                    self[option] = option.read(text)
                except SvmError as error:
                    self.notices.append(ignoring(option.name, text, str(error)))
        reason = "this page and scene have no such setting"
        self.notices += [ignoring(name, text, reason) for name, text in fields.items()]

    def address(self) -> Mapping[str, str]:
        scene = self.bench.scene
        if self._scene_query[0] is not scene:
            query = to_query(scene, with_points=not scene.private)
            if len(urlencode(query)) > MAX_LINK_LENGTH:
                query = to_query(scene, with_points=False)
            self._scene_query = (scene, query)
        changed = (one for one in (*self.page_options, *ON_EVERY_PAGE) if self[one] != one.default)
        return self._scene_query[1] | {
            option.name: option.write(self[option]) for option in changed
        }

    def write_address(self) -> None:
        if not self.bench.in_motion and st.query_params.to_dict() != (address := self.address()):
            st.query_params.from_dict(address)
