"""Starting the server: its share of the machine, its first imports and the first browser."""

import ctypes
import gc
import platform
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib import import_module
from threading import Thread

import streamlit as st
from threadpoolctl import threadpool_limits

M_ARENA_MAX = -8  # from malloc.h


def page() -> None:
    from svmviz.ui.shell import run  # not sooner: the stage registers with a running server

    _share_the_processor()
    run()


@cache
def _share_the_processor() -> None:
    threadpool_limits(1)  # our matrices are small, so BLAS threads cost more than they save


@asynccontextmanager
async def lifespan(app: st.App) -> AsyncIterator[None]:
    if platform.libc_ver()[0] == "glibc":
        # With a heap for each thread, memory freed in one is lost to the rest, and use creeps up.
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
    Thread(target=_warm_up, daemon=True).start()
    if not st.get_option("server.headless"):
        Thread(target=webbrowser.open, args=(_own_address(),), daemon=True).start()
    yield


def _warm_up() -> None:
    """Runs while the first browser is still loading Streamlit's page."""
    for module in ("svmviz.ui.shell", "svmviz.ui.pages.explore"):
        import_module(module)
    # A full collection stops everybody, so it skips the libraries and comes a tenth as often.
    gc.freeze()
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, 10 * old)


def _own_address() -> str:
    """Streamlit opens no browser for an `st.App`."""
    from streamlit.web.server.server_util import get_display_address, get_url

    return get_url(get_display_address(st.get_option("server.address") or "localhost"))
