from tests.kit.meccg import Party, table


def test_each_route_on_offer_shows_what_it_crosses():
    t = table(Party("Beorn", to="Lórien"), route="ask")
    routes = [[(stretch.region, stretch.type) for stretch in path] for path in t.view().routes.values()]

    assert len(routes) == len(t.options())
    assert [region for region, _ in routes[0]] == ["Rhudaur", None, None, "Wold & Foothills"]
    assert [("Rhudaur", "wilderness"), ("High Pass", "wilderness"), ("Anduin Vales", "border-land")] in [
        route[:3] for route in routes
    ]
    assert t.view(1).routes == {}


def test_a_face_down_destination_is_shown_to_its_player_alone():
    t = table(Party("Beorn", to="Moria"), phase="organization")
    (own,), (seen,) = t.view(0).companies, t.view(1).companies

    assert t.names([own.destination.card.id]) == ["Moria"]
    assert (seen.leaving, seen.destination) == (True, None)
