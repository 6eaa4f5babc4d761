"""Factions whose facts say it all: a site, a number to beat, and standard modifications."""

from westmarch.games.meccg.vocabulary import card

for _name in (
    "Beornings",
    "Blue Mountain Dwarves",
    "Easterlings",
    "Iron Hill Dwarves",
    "Knights of Dol Amroth",
    "Men of Anfalas",
    "Men of Anórien",
    "Men of Dale",
    "Men of Dorwinion",
    "Men of Lebennin",
    "Rangers of Ithilien",
    "Rangers of the North",
    "Riders of Rohan",
    "Tower Guard of Minas Tirith",
    "Wain-easterlings",
    "Wood-elves",
):
    card(_name)
