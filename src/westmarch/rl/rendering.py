"""A description as text: just what an agent is given, for a person who is debugging one."""

from collections.abc import Iterable, Mapping

from westmarch.games.protocol import Features
from westmarch.locale import Text
from westmarch.rl.description import Description, row_numbers


def render(description: Description, agent: str, terms: Mapping[str, Text]) -> str:
    def named(words: Iterable[str | None]) -> list[str]:
        return ["(hidden)" if word is None else terms[word].en if word in terms else word for word in words]

    def line(label: str, *parts: str) -> str:
        return f"{label}: {', '.join(filter(None, parts))}"

    rows, numbers = description.rows, row_numbers(description.rows)

    def cited(things: Iterable[int]) -> list[str]:
        found = [numbers[thing] for thing in things if thing in numbers]
        return [f"#{number} {named([rows[number - 1].word])[0]}".rstrip() for number in found]

    lines = [line(agent, *_listed(description.table), *named(description.prompt))]
    lines += [line(f"seat {seat}", *_listed(features)) for seat, features in enumerate(description.seats)]
    for number, row in enumerate(rows, 1):
        hosts = [f"on {host}" for host in cited([row.host])]
        lines.append(line(f"#{number}", *named([row.word]), *hosts, *_listed(row.features)))
    for action, choice in enumerate(description.choices):
        lines.append(line(f"action {action}", *_listed(choice.features), *cited(choice.things), *named(choice.words)))
    return "\n".join(lines)


def _listed(features: Features) -> list[str]:
    return [
        name if value is True or (value == 1 and "=" in name) else f"{name} {value:.3g}"
        for name, value in features.items()
        if value
    ]
