"""The catalogue's facts of a card, worded for the library, which cannot draw one that is not playable."""

from typing import Final

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.words import WORDS
from westmarch.locale import Text
from westmarch.locale.wording import listed, worded

_NUMBERS: Final = (
    *("marshalling_points", "stage_points", "mind", "direct_influence", "general_influence", "strikes", "prowess"),
    *("body", "corruption"),
)


def printed_facts(code: str) -> dict[str, str | Text]:
    card = catalogue.all_cards()[code]
    kinds = [worded("meccg-fact-type", "type", card.type)]
    kinds += [worded("meccg-ui-kind", "kind", subtype) for subtype in card.subtypes]
    if card.site is not None:
        is_darkhaven = card.site.type == "haven" and card.alignment == "minion"
        kinds.append(_word("darkhaven" if is_darkhaven else card.site.type))
    facts: dict[str, str | Text] = {
        "type": listed(kinds),
        "alignment": worded("meccg-fact-alignment", "alignment", card.alignment),
    }
    for name in _NUMBERS:
        number = dict(card.printed).get(name, getattr(card, name))
        if number is not None:
            facts[name] = str(number)
    if traits := traits_of(card):
        facts["traits"] = listed(traits)
    return facts | {"product": worded("meccg-fact-set", "set", card.set)}


def traits_of(card: catalogue.Facts) -> list[Text]:
    traits = [_word(f"race:{race}") for race in card.races] + [_word(f"skill:{skill}") for skill in card.skills]
    return traits + [_word(f"keyword:{keyword}") for keyword in card.keywords]


def _word(key: str) -> Text:
    """A word that no playable card has is left to the Fluent files."""
    if key in WORDS:
        return Text(*WORDS[key])
    return worded("meccg-fact-trait", "trait", key.partition(":")[2].replace(" ", "-").replace("á", "a"))
