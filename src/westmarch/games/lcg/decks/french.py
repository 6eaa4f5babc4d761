"""French for words that recur in titles. It is model-made, and only ranks the candidates for an unknown title."""

from typing import Final

from westmarch.games.decklists.dialect import fold

_GLOSSARY: Final = """
armor=armure armour=armure arrow=fleche arrows=fleches axe=hache banner=banniere battle=bataille belt=ceinture
black=noir blade=lame blood=sang book=livre booming=rugissant boots=bottes bow=arc bowman=archer brother=frere
burning=brulant call=appel captain=capitaine children=enfants cloak=cape counsel=conseil dagger=dague dark=sombre
daughter=fille day=jour deep=profond defender=defenseur dwarf=nain dwarven=nain dwarves=nains eagle=aigle eagles=aigles
elder=ancien elf=elfe elven=elfique elves=elfes envoy=emissaire errand=messager eyes=yeux fair=beau fast=rapide
feigned=contrefaites fire=feu flame=flamme forest=foret friend=ami friendship=amitie gift=don gold=or golden=dore
good=bon great=grand greenwood=vertbois grey=gris guard=garde guardian=gardien hammer=marteau handmaiden=servante
healer=guerisseur healing=guerison heart=coeur heir=heritier helm=casque herbs=herbes herdsman=berger hidden=cache
hills=collines hope=espoir horn=cor horse=cheval hunter=chasseur iron=fer keeper=gardien king=roi kings=rois
knight=chevalier knights=chevaliers knowledge=connaissance lady=dame legacy=heritage light=lumiere lookout=guetteur
lord=seigneur mail=cotte map=carte marksman=tireur master=maitre meal=repas men=hommes miner=mineur minstrel=menestrel
mirkwood=foret mirror=miroir mountain=montagne mountains=montagnes night=nuit north=nord oath=serment old=vieux
path=chemin people=gens pony=poney ranger=rodeur resourceful=debrouillard rider=cavalier ring=anneau risk=risquer
rivendell=fondcombe road=route runner=messager scout=eclaireur sea=mer sentry=sentinelle shadow=ombre shield=bouclier
ship=navire shire=comte silvan=sylvain silver=argent soldier=soldat son=fils song=chant spear=lance squire=ecuyer
staff=baton star=etoile steed=destrier stone=pierre strength=force strider=grands swan=cygne sword=epee
swordsman=escrimeur tale=histoire tower=tour tracker=pisteur trap=piege traveler=voyageur traveller=voyageur tree=arbre
treebeard=sylvebarbe unlikely=improbable very=tres voices=voix wandering=errant war=guerre warden=gardien
warrior=guerrier watch=guet watcher=guetteur wealth=richesse weaver=tisseuse west=ouest white=blanc wind=vent
wisdom=sagesse wise=sage wizard=magicien wood=bois word=mot
"""
_FRENCH: Final = dict(pair.split("=") for pair in _GLOSSARY.split())


def hints(title: str) -> str:
    return " ".join(_FRENCH[word] for word in fold(title).split() if word in _FRENCH)
