import pytest

from westmarch import WestmarchError, new_game
from westmarch.games import read_deck

HEROES = {("01002", 1, "heroes"), ("01007", 1, "heroes"), ("01012", 1, "heroes")}
CARDS = HEROES | {("01073", 3, "deck"), ("01027", 2, "deck"), ("01050", 1, "deck")}
TOP = "Théodred\nÉowyn\nBeravor\n"
PLAIN = f"{TOP}3 Gandalf\n2 Celebrían's Stone\n1 A Test of Will\n"
LINK = "https://ringsdb.com/card"


def read(text, **picks):
    return read_deck(text if isinstance(text, bytes) else text.encode(), "mine.txt", picks={"lcg": picks})


def cards(reading):
    return {(card.id, card.count, card.section) for card in reading.deck.cards}


def doubts(reading):
    return [(p.line, p.kind) for p in reading.problems if p.kind not in ("illegal", "unplayable")]


def each_line(form):
    counts = {"Gandalf": 3, "Celebrían's Stone": 2, "A Test of Will": 1}
    return TOP + "\n".join(form.format(n=n, t=title, i=i) for i, (title, n) in enumerate(counts.items(), 1))


LINES = [
    *(
        "{n}x {t}",
        "{n} X {t}",
        "x{n} {t}",
        "{n}\u00d7{t}",
        "{n}x{t}",
        "({n}) {t}",
        "[{n}x] {t}",
        "{n} - {t}",
        "{n}\t{t}",
    ),
    *("{t} x{n}", "{t} *{n}", "{t} {n}x", "{t} ({n})", "{t} (x{n})", "{t} {n}", "{t}: {n}", "{t}\t{n}", "{t};{n}"),
    *("{t} (Core)x{n}", "{t} x{n} (Core Set)", "{t} ({n} copies)", "{n} copies of {t}", '{n},"{t}"', "{t}x{n}"),
    *("- {n} {t}", "* {n}x {t}", "\u2022 {t} x{n}", "{i}. {t} x{n}", "> {n} {t}", "| {n} | {t} |", "{n}x **{t}**"),
    *("{n} {t} [Core]", "{n} {t} (Revised Core Set)", "{n} {t} - swap for 2 more later", "{n} {t} // key card"),
    *("{t} x{n} (needed by turn 2)", "{n} {t}, obviously", "<li>{n}x <b>{t}</b></li>", "{n} \u201c{t}\u201d"),
]
SAME_DECK = {
    **{form: each_line(form) for form in LINES},
    **{name: PLAIN.encode(name) for name in ("utf-8-sig", "latin-1", "utf-16", "utf-16-be", "utf-32")},
    "curly-quotes": PLAIN.replace("'", "\u2019").encode("cp1252"),
    "capitals": PLAIN.upper(),
    "careless": "theodred\reowyn\rberavor\r3 gandalf\r2 celebrians stone\rtest of will",
    "repeated-lines": TOP + "Gandalf\n" * 3 + "Celebrian's Stone\n" * 2 + "A Test of Will",
    "title": f"My Rohan deck\n\n{PLAIN}",
    "title-without-a-gap": f"Riders\n{PLAIN}",
    "comments": f"# mine\n{PLAIN}// to be tuned\nTotal: 6 cards",
    "column-names": f"{TOP}Qty\tName\n3\tGandalf\n2\tCelebrian's Stone\n1\tA Test of Will",
    "one-line-each": "Heroes: Théodred, Éowyn and Beravor\nDeck: 3 Gandalf, 2 Celebrian's Stone, A Test of Will",
    "heroes-with-dashes": PLAIN.replace(TOP, "Théodred - Éowyn - Beravor\n"),
    "two-columns": PLAIN.replace("Gandalf\n", "Gandalf\t"),
    "notes-first": f"Description\nIt quests hard.\n\nHeroes\n{PLAIN}",
    "a-note-midway": PLAIN.replace("3 Gandalf", "Note: no healing\n3 Gandalf"),
    "named-after-a-card": f"Deck: Gandalf\n{PLAIN}",
    "code-fence": f"```text\n{PLAIN}```",
    "threat-costs": PLAIN.replace(TOP, "Heroes (threat 27)\nThéodred (8)\nÉowyn (9)\nBeravor (10)\n"),
    "a-number-in-a-remark": PLAIN.replace("Gandalf", "Gandalf (2)"),
    "a-count-given-twice": PLAIN.replace("Gandalf", "Gandalf x3"),
    "only-heroes-headed": f"Heroes (3):\n{PLAIN}",
    "heroes-last": f"3 Gandalf\n2 Celebrían's Stone\n1 A Test of Will\n\n== HEROES ==\n{TOP}",
    "notes": f"{PLAIN}\nNotes:\n= Sideboard\nFaramir\nis worth trying.",
    "french": f"Héros :\n{TOP}Alliés (3 cartes)\nGandalf *3\n2 attachements\nPierre de Celebrian *2\n"
    "Événements : 1\nTester sa volonté *1",
    "ringsdb-text": "Mine\n\nMain Deck\n\nHero (3)\nThéodred (Core Set)\nÉowyn (Core Set)\nBeravor (Core Set)\n\n"
    "Ally (3)\n3x Gandalf (Core Set)\n\nAttachment (2)\n2x Celebrían's Stone (Core Set)\n\nEvent (1)\n"
    "1x A Test of Will (Core Set)\n\n3 Heroes, 6 Cards\nCards up to Core Set\n\nDeck built on RingsDB.",
    "ringsdb-markdown": f"# Mine\n\n## Main Deck\n\n### Hero (3)\n[Théodred]({LINK}/01002) _(Core Set)_\n"
    f"Éowyn\nBeravor\n### Ally (3)\n* 3x [Gandalf]({LINK}/01073) _(Core Set)_\n### Attachment (2)\n"
    f"* 2x [Stone]({LINK}/01027)\n### Event (1)\n* 1x A Test of Will\n\nDeck built on [RingsDB](https://ringsdb.com).",
    "ringsdb-bbcode": f"[b]Mine[/b]\n\n[b]Hero (3)[/b]\n{TOP}[b]Ally (3)[/b]\n3x [url={LINK}/01073]Gandalf[/url] "
    "[i](Core Set)[/i]\n[B]Attachment (2)[/B]\n[*]2x Celebrían&#039;s Stone\n[b]Event (1)[/b]\n1x A Test of Will",
}


@pytest.mark.parametrize("text", SAME_DECK.values(), ids=SAME_DECK)
def test_a_deck_reads_the_same_however_it_is_written(text):
    reading = read(text)
    assert (reading.game, cards(reading), doubts(reading), reading.playable) == ("lcg", CARDS, [], True)


def test_a_sideboard_keeps_its_own_headings():
    reading = read(f"{PLAIN}Sideboard\nHero (1)\nGimli (Core)\nAlly (2)\n2 Faramir")
    assert cards(reading) == CARDS | {("01004", 1, "sideboard"), ("01014", 2, "sideboard")}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("3 Gandalf (OHaUH)", "131010"),
        ("3 Gandalf (Over Hill and Under Hill)", "131010"),
        ("Gandalf II x3", "131010"),
        ("3 Gandalf (Dwarves of Durin)", "01073"),
        ("Allies\n1 Glorfindel", "12006"),
        ("Heroes\nGlorfindel (Spirit)", "04101"),
        ("Heroes\nGlorfindel (FoS)", "04101"),
        ("Heroes\nGlorfindel\nEvents\n3 Elrond's Counsel", "04101"),
        ("Heroes\nThalin\nAllies\n1 Bofur", "131008"),
        ("Heroes\nEleanor\nAllies\n1 Bofur", "04006"),
        (f"{TOP}1 Faramir", "01014"),
        ("Thalin\nEleanor\nFaramir (Lore)", "06081"),
    ],
)
def test_a_shared_title_is_settled_by_pack_section_or_sphere(line, code):
    reading = read(line)
    assert code in {card.id for card in reading.deck.cards}
    assert doubts(reading) == []


def test_a_title_that_stays_shared_is_reported_with_its_candidates_until_one_is_picked():
    text = f"{PLAIN}2 Vilya"
    problem = read(text).problems[0]
    assert (problem.line, problem.kind, [c.id for c in problem.candidates]) == (4, "ambiguous", ["01073", "131010"])
    picked = read(text, **{problem.key: "131010"})
    assert ("131010", 3, "deck") in cards(picked)
    assert doubts(picked) == []


def test_an_unknown_french_title_offers_its_likeliest_card_and_a_pick_settles_it():
    text = f"{TOP}3 Éclaireur de Fondcombe"
    reading = read(text)
    (problem,) = reading.problems
    assert (problem.line, problem.kind, reading.playable) == (4, "unknown", False)
    assert problem.candidates[0].label.en.startswith("Rivendell Scout")
    assert cards(read(text.upper(), **{problem.key: "01016"})) == HEROES | {("01016", 3, "deck")}
    assert doubts(read(text, **{problem.key: ""})) == []
    assert doubts(read(text, **{problem.key: "no such card"})) == [(4, "unknown")]


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("2 Sneak Atack", "corrected"),
        ("2 Feint for the troll", "corrected"),
        ("0 Feint", "corrected"),
        ("# 2 Feint", "corrected"),
        ("I would really like to find some room for a Feint in here", "corrected"),
        ("Xyzzy", "unknown"),
        ("2 Xyzzy", "unknown"),
        ("1.5 Feint", "unknown"),
        ("2 Feint (Core) 2 Beorn (Core)", "misread"),
        ("300 Feint", "misread"),
        ("2 Feint x3", "misread"),
        ("2 Feint, " * 200, "misread"),
    ],
    ids=lambda value: value[:20],
)
def test_no_line_that_may_name_a_card_is_dropped_in_silence(line, kind):
    reading = read(PLAIN + line)
    assert (doubts(reading), reading.playable) == ([(7, kind)], kind == "corrected")


def test_an_unknown_first_hero_is_not_taken_for_the_name():
    assert doubts(read("Xyzzy\nÉowyn\nBeravor\nAllies\n3 Faramir"))[0] == (1, "unknown")


def test_a_counted_card_among_the_notes_is_reported():
    assert doubts(read(f"{PLAIN}Notes\n2 Feint")) == [(8, "corrected")]


def test_a_lone_title_is_a_hero_above_allies_and_a_name_above_heroes():
    assert ("01006", 1, "heroes") in cards(read("Thalin\n\nAllies\n3 Faramir"))
    reading = read(f"Thalin\n\nHeroes\n{PLAIN}")
    assert (reading.deck.name.en, cards(reading), doubts(reading)) == ("Thalin", CARDS, [(1, "corrected")])


def test_a_total_that_the_lines_miss_is_reported():
    assert doubts(read(f"{TOP}Allies (5)\n3 Faramir")) == [(4, "corrected")]


def test_each_breach_names_its_line():
    reading = read(f"Heroes\n{TOP}Thalin\nAllies\n3 Faramir\n4 Gandalf\n1 King Spider")
    lines = {problem.line: problem.message.en for problem in reading.problems}
    assert "4 heroes" in lines[1]
    assert "at least 50" in lines[6]
    assert "4 copies of Gandalf" in lines[8]
    assert "King Spider" in lines[9]


def test_a_game_takes_a_corrected_list_and_refuses_an_unknown_line(tmp_path):
    file = tmp_path / "mine.txt"
    file.write_text(f"{PLAIN}3 Sneak Atack", "utf-8")
    assert new_game("lcg", decks=[file], seed=1).decision is not None
    file.write_text(f"{PLAIN}3 Xyzzy", "utf-8")
    with pytest.raises(WestmarchError, match=r"“mine.txt”, line 7: .*“Xyzzy”"):
        new_game("lcg", decks=[file], seed=1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear Sam,\nsee you soon.", "not a deck list"),
        ("1 Feint\n" * 2001, "over 2,000 entries"),
        ("<deck>" + "<a>" * 16, "more than 16 levels"),
        ('{"slots":' + "[" * 100_000, "more than 16 levels"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_deck_or_beyond_a_limit_is_refused(text, cause):
    with pytest.raises(WestmarchError, match=cause):
        read(text)
