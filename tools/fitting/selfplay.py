"""Games by the heuristic bot, measured at each tick of the guide's clock."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from westmarch import games


class Course(Struct):
    """One game, from one side."""

    seed: int
    measures: list[list[float]]
    settings: list[Sequence[str]]
    outcome: float = 0.0


def courses(game_id: str, seed: int, options: Mapping[str, object]) -> list[Course]:
    """One for partners, who share their fate, and one a seat for opponents."""
    definition, guide = games.definition(game_id), games.guide(game_id)
    game = definition.new_game(seed, options)
    sides = [Course(seed, [], []) for _ in range(game.seats if definition.competitive else 1)]
    time: int | None = None
    while (decision := game.decision) is not None:
        if definition.turn(game) >= definition.turn_cap:
            return []
        if time is None or guide.clock(game) > time:
            time = guide.clock(game)
            for seat, course in enumerate(sides):
                course.measures.append(guide.measure(game, seat))
                course.settings.append(guide.settings(game, seat))
        game.choose(decision.options[0] if len(decision.options) == 1 else guide.playout_choice(game, decision))
    for seat, course in enumerate(sides):
        course.outcome = guide.outcome(game, seat)
    return sides
