"""The scene's controls, which are the same on every page."""

from collections.abc import Callable
from dataclasses import asdict

import streamlit as st

from svmviz.core import KERNELS, SvmError
from svmviz.data.dials import DIALS, exactly
from svmviz.data.presets import PRESETS
from svmviz.data.scene import Scene
from svmviz.ui.visit import Visit
from svmviz.ui.widgets import mirror, plain

OWN = "Your points"
PRESET_NAMED = {preset.title: name for name, preset in PRESETS.items()}
KERNEL_NAMED = {kernel.title: name for name, kernel in KERNELS.items()}


def scene_controls(visit: Visit) -> None:
    bench, scene = visit.bench, visit.bench.scene
    title = OWN if scene.edited or scene.recipe is None else scene.recipe.preset.title
    titles = [*PRESET_NAMED, *[OWN] * (title == OWN)]

    def load(chosen: str) -> None:
        if chosen in PRESET_NAMED:
            bench.load(Scene.preset(PRESET_NAMED[chosen]))

    st.selectbox("Data", titles, titles.index(title), **mirror("data", title, load))
    if title != OWN and scene.recipe and scene.recipe.draw:
        _typed_row(asdict(scene.recipe.draw), lambda k, v: bench.load(bench.scene.with_draw(k, v)))

    def use_kernel(chosen: str) -> None:
        bench.change(bench.scene.with_kernel(KERNEL_NAMED[chosen]))

    kernels, kernel = list(KERNEL_NAMED), scene.kernel.title
    st.selectbox("Kernel", kernels, kernels.index(kernel), **mirror("kernel", kernel, use_kernel))
    _typed_row(scene.settings, lambda k, v: bench.change(bench.scene.with_setting(k, v)))

    st.toggle("Hard margin (C = ∞)", scene.hard, **mirror("hard", scene.hard, bench.set_hard))
    if mistake := st.session_state.pop("mistyped", None):
        st.error(plain(mistake))
    _dialog_buttons(visit)


def _dialog_buttons(visit: Visit) -> None:
    """Each dialog is imported when first opened, as both bring slow libraries."""
    with st.container(horizontal=True, gap="xsmall"):
        opening, exporting = (st.button(name, width="stretch") for name in ("Your data", "Export"))
    if opening:
        from svmviz.ui.own_data import own_data_dialog

        own_data_dialog(visit)
    elif exporting:
        from svmviz.ui.exports import export_dialog

        export_dialog(visit)


def _typed_row(values: dict[str, float], apply: Callable[[str, float], None]) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for name, value in values.items():
            _typed(name, value, apply, width=57 if len(values) == 3 else 90)


def _typed(name: str, value: float, apply: Callable[[str, float], None], width: int) -> None:
    def read(text: str) -> None:
        try:
            apply(name, DIALS[name].parse(text))
        except SvmError as error:
            st.session_state["mistyped"] = f"“{text[:20]}” was not used: {error}."

    text = exactly(value)
    st.text_input(DIALS[name].symbol, text, width=width, **mirror(f"typed-{name}", text, read))
