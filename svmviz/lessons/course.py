"""Reads a lesson file. docs/formats.md describes the format."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from svmviz.core import SvmError, checkpoint
from svmviz.data.link import one_of
from svmviz.lessons.challenges import GOALS
from svmviz.lessons.facts import check_claim, fill

FORMAT, VERSION = "svmviz-lessons", 1
MAX_BYTES, MAX_CARDS, MAX_TEXT = 200_000, 200, 1_500
PRACTICE = "practice"  # stands after the lessons of every course

# The fields of each table and their types. Those marked * are required.
COURSE_FIELDS = {"format*": str, "version*": int, "lesson*": [dict]}
LESSON_FIELDS = {"id*": str, "title*": str, "card*": [dict]}
CARD_FIELDS = {
    "link*": str,
    "text*": str,
    "right": str,
    "wrong": [str],
    "goal": str,
    "claims": [str],
}
TYPE_NAMES = {str: "text in quotes", int: "a whole number", dict: "tables"}


@dataclass(frozen=True)
class Card:
    """`right` and `wrong` are the answers offered for a prediction. `claims` back up the text."""

    link: str
    text: str
    right: str = ""
    wrong: tuple[str, ...] = ()
    goal: str = ""
    claims: tuple[str, ...] = ()

    @property
    def page(self) -> str:
        return urlsplit(self.link).path.strip("/").rpartition("/")[2]

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.link).query, keep_blank_values=True))

    @property
    def choices(self) -> list[str]:
        """In alphabetical order, which gives nothing away."""
        return sorted([self.right, *self.wrong]) if self.right else []


@dataclass(frozen=True)
class Lesson:
    title: str
    cards: tuple[Card, ...]


Course = dict[str, Lesson]  # by id, in order


@cache
def built_in() -> Course:
    return read((files("svmviz.lessons") / "course.toml").read_bytes())


def read(data: bytes) -> Course:
    """The course in a file, whose shape is checked. `verify` then tries it against the solver."""
    if len(data) > MAX_BYTES:
        raise SvmError(f"A lesson file is at most {MAX_BYTES // 1000} kB.")
    try:
        table = tomllib.loads(data.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise SvmError(f"A lesson file is TOML, saved as UTF-8. This is not: {error}.") from error
    with _place("At the top of the file"):
        if (table.get("format"), table.get("version")) != (FORMAT, VERSION):
            raise SvmError(f'it must say format = "{FORMAT}" and version = {VERSION}')
        _check_fields(table, COURSE_FIELDS)
    course: Course = {}
    for count, entry in enumerate(table["lesson"], 1):
        with _place(f"Lesson {count}"):
            _check_fields(entry, LESSON_FIELDS)
            if not re.fullmatch(r"[a-z0-9-]{1,40}", entry["id"]) or entry["id"] in (
                *course,
                PRACTICE,
            ):
                raise SvmError("its id must be its own, in small letters, digits and hyphens")
        cards = [_card(one, f"Lesson {count}, card {n}") for n, one in enumerate(entry["card"], 1)]
        course[entry["id"]] = Lesson(entry["title"], tuple(cards))
    if sum(len(lesson.cards) for lesson in course.values()) > MAX_CARDS:
        raise SvmError(f"A lesson file has at most {MAX_CARDS} cards.")
    return course


def verify(course: Course, check_link: Callable[[Card], None]) -> None:
    """Try every link, fact and claim. Only the app knows its pages, so it checks the links."""
    for count, lesson in enumerate(course.values(), 1):
        for n, card in enumerate(lesson.cards, 1):
            with _place(f"Lesson {count}, card {n}"):
                checkpoint()
                check_link(card)
                for text in (card.text, *card.choices):
                    fill(text, card.query)
                for claim in card.claims:
                    check_claim(claim, card.query)


def _card(entry: dict[str, Any], place: str) -> Card:
    with _place(place):
        _check_fields(entry, CARD_FIELDS)
        card = Card(**{k: tuple(v) if isinstance(v, list) else v for k, v in entry.items()})  # type: ignore[arg-type]
        if bool(card.right) != bool(card.wrong) or len(set(card.choices)) < len(card.choices):
            raise SvmError("a prediction needs a right answer, and wrong ones that differ")
        if len(card.text) > MAX_TEXT:
            raise SvmError(f"its text is longer than {MAX_TEXT:,} characters")
        if card.goal:
            with _place("its goal is unknown"):
                one_of(GOALS, card.goal)
        try:
            urlsplit(card.link)
        except ValueError as error:
            raise SvmError(f"its link is not an address: {error}") from error
    return card


def _check_fields(table: Mapping[str, object], fields: Mapping[str, Any]) -> None:
    kinds = {name.rstrip("*"): kind for name, kind in fields.items()}
    for name, value in table.items():
        if name not in kinds:
            raise SvmError(f"“{name[:30]}” is not one of its fields, which are {', '.join(kinds)}")
        kind = kinds[name]
        if not isinstance(kind, list):
            if not isinstance(value, kind):
                raise SvmError(f"“{name}” must be {TYPE_NAMES[kind]}")
        elif not (isinstance(value, list) and all(isinstance(one, kind[0]) for one in value)):
            raise SvmError(f"“{name}” must be a list of {TYPE_NAMES[kind[0]]}")
    for name in fields:
        if name.endswith("*") and not table.get(name[:-1]):
            raise SvmError(f"it has no “{name[:-1]}”")


@contextmanager
def _place(name: str) -> Iterator[None]:
    try:
        yield
    except SvmError as error:
        raise SvmError(f"{name}: {str(error).rstrip('.')}.") from error
