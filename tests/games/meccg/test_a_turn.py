from tests.kit.meccg import Party, table


def test_a_company_travels_fights_and_plays_an_item():
    t = table(Party("Beorn", "Gimli"), phase="organization", sites=["Moria"], hand=["Orcrist"], hazards=["Wargs"])
    t.do("move", "Moria", on="Beorn").until("movement")
    t.play("Wargs", choice="wilderness")
    assert t.attack == (2, 9, None)
    t.fight(rolls=[7, 7])
    assert t.pile("kills") == ["Wargs"]
    t.enter()
    assert t.attack == (4, 7, None)
    t.fight("Beorn", "Gimli", rolls=[12, 12]).until("site")
    assert not t.can_play("Orcrist")
    assert t.view().why_not[t.state.players[0].hand[0]].id == "meccg-why-nobody-untapped"


def test_a_character_who_stays_untapped_takes_the_item():
    t = table(Party("Beorn", at="Barrow-downs"), phase="site", hand=["Glamdring"])
    t.enter().until("strike").do("stay-untapped", "Beorn").roll(5).until("site").play("Glamdring", by="Beorn")
    assert (t["Glamdring"].host, t["Barrow-downs"].status, t.stat("prowess", "Beorn")) == (t["Beorn"].id, "tapped", 8)


def test_a_faction_is_won_with_help():
    t = table(Party("Beretar", at="Bree"), phase="site", hand=["Rangers of the North", "Muster"])
    t.enter().play("Rangers of the North").play("Muster").roll(2)
    assert t.view().players[0].score.points["faction"] == 3
