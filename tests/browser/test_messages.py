"""The client names each message by a whole id in quotes, so that these tests can find them all."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

from westmarch.games import GAME_IDS
from westmarch.locale import LANGUAGES, fluent_source

SOURCES = Path(__file__).parents[2] / "web" / "src"
CLIENT_ID = r"(?:[a-z]+-)?ui-[a-z0-9-]+"


def quoted(pattern):
    files = [file for file in SOURCES.rglob("*") if file.suffix in (".ts", ".svelte") and file.name != "wire.d.ts"]
    return {name for file in files for name in re.findall(f'"({pattern})"', file.read_text(encoding="utf-8"))}


def defined(language):
    return {entry.id.name for entry in parse(fluent_source(language)).body if isinstance(entry, ast.Message)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_client_uses_exactly_the_messages_written_for_it(language):
    assert quoted(CLIENT_ID) == {name for name in defined(language) if re.fullmatch(CLIENT_ID, name)}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAME_IDS)
def test_the_log_lines_that_the_client_singles_out_exist(language, game):
    named = quoted(f"{game}-[a-z-]+")
    assert {f"{game}-revealed", f"{game}-plays"} & named
    assert named <= defined(language)
