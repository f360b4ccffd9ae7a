"""The controls that live on the stage, because the picture must follow them at once."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Button:
    """Reports a "press". With `on` set it is a switch. `key` is its shortcut, such as "ctrl+z"."""

    id: str
    label: str
    on: bool | None = None
    enabled: bool = True
    key: str = ""
    primary: bool = False


@dataclass(frozen=True)
class Choice:
    """Reports a "press" whose text is the option chosen. `options` maps each to its label."""

    id: str
    label: str
    options: Mapping[str, str]
    chosen: str
    labelled: bool = True


@dataclass(frozen=True)
class Slider:
    """Reports each "drag" and the "drop", with x from 0 to 1. `text` is the value it stands for."""

    id: str
    label: str
    share: float
    text: str
    steps: int = 360


Control = Button | Choice | Slider
