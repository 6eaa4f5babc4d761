import re
from pathlib import Path

import pytest

from westmarch import games
from westmarch.locale import LANGUAGES, Text, fluent_source
from westmarch.server.library.rulebook import rulebook

CLIENTS = Path(__file__).parents[2] / "web" / "src" / "games"

every_game = pytest.mark.parametrize("game", games.GAME_IDS)


def numbers(game):
    return [section.number for section in rulebook(game)]


def cited_by_the_log(game, language):
    messages = re.split(r"\n(?=[a-z])", fluent_source(language))
    own = "\n".join(message for message in messages if message.startswith(f"{game}-"))
    terms = games.definition(game).glossary().terms
    causes = {text.within(language) for key, text in terms.items() if key.startswith("ruling:")}
    return causes | set(re.findall(r"\.ruling = ([^{\n]+)$", own, re.MULTILINE))


def test_the_library_holds_every_catalogued_card_and_the_rules(site):
    for game in games.GAME_IDS:
        holdings = site.request("GET", f"/api/games/{game}/library").json
        assert [card["id"] for card in holdings["cards"]] == [c.id for c in games.definition(game).listing("cards")]
        assert [section["number"] for section in holdings["rules"]] == numbers(game)
    assert site.request("GET", "/api/games/chess/library").refusal == (400, "error-unknown-game")


@every_game
def test_sections_are_numbered_without_a_gap(game):
    chapter, part = 0, 0
    for number in numbers(game):
        chapter, part = (chapter, part + 1) if "." in number else (chapter + 1, 0)
        assert number == (f"{chapter}.{part}" if part else str(chapter))


@every_game
def test_both_languages_have_the_same_paragraphs_and_references(game):
    def outline(text):
        return [(re.match(r"(- |\d\. )?", line)[0], re.findall(r"\(\d[.\d]*\)", line)) for line in text.splitlines()]

    for section in rulebook(game):
        assert outline(section.en) == outline(section.fr), section.number
        assert section.en or "." not in section.number
        assert all(line.count("**") % 2 == 0 for line in f"{section.en}\n{section.fr}".splitlines())


@every_game
def test_the_sections_that_rules_and_lessons_point_to_exist(game):
    in_rules = re.findall(r"\((\d\.\d)\)", " ".join(section.en for section in rulebook(game)))
    in_lessons = re.findall(r'section: "(.+?)"', (CLIENTS / game / "lessons.ts").read_text(encoding="utf-8"))
    assert in_rules
    assert in_lessons
    assert {*in_rules, *in_lessons} <= set(numbers(game))


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_citation_in_the_log_leads_to_a_section(game, language):
    sources = [source for section in rulebook(game) for source in section.sources]
    cited = cited_by_the_log(game, language)
    assert cited
    assert cited <= {source.within(language) if isinstance(source, Text) else source for source in sources}
