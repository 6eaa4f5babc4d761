error-missing-extra = Il faut pour cela { $package }, fourni par un supplément : dans le dossier de Westmarch, lancez python -m pip install ".[{ $extra }]".

## Vos propres robots

cli-unknown-bot = --bot attend une valeur parmi { $known }, ou votre propre robot sous la forme paquet.module:Nom ou chemin/du/fichier.py:Nom, et non « { $value } ».
lab-bot-form = Nommez votre propre robot sous la forme paquet.module:Nom ou chemin/du/fichier.py:Nom, et non « { $bot } ».
lab-bot-unloadable = Le robot « { $bot } » ne peut pas être chargé : { $reason }.
lab-bot-no-class = Le robot « { $bot } » ne peut pas être chargé : il n’y a pas de classe { $name } dotée d’une méthode choose(decision, vantage).
lab-bot-arguments = Le robot « { $bot } » ne peut pas être créé : { $name } doit prendre une graine pour seul argument, ou n’en prendre aucun.
lab-idle-iterations = Les itérations sont le budget d’un robot de recherche, et aucune place n’en a ; ajoutez --bot search.
lab-cannot-watch = Ces parties ont été jouées par votre propre robot, { $bot }, et un rapport ne charge jamais de code ; retirez --watch pour jouer la donne vous-même.

## Grappes de calcul

cluster-bad-address = « { $address } » n’est pas l’adresse d’un ordonnanceur Dask, qui s’écrit tcp://HÔTE:8786.
cluster-unreachable = Aucun ordonnanceur Dask ne répond à l’adresse { $address }.
cluster-cannot-connect = La connexion à un ordonnanceur Dask à l’adresse { $address } a échoué : { $reason }.
cluster-no-worker = La grappe à l’adresse { $address } n’a aucun nœud de calcul ; lancez-en un avec « dask worker { $address } ».
cluster-lost = La connexion à la grappe à l’adresse { $address } a été perdue avant la dernière partie.
cluster-errand-failed = La grappe n’a pas pu jouer les parties : { $reason }.
cluster-refused = Nœud { $worker } : { $reason }
cluster-no-westmarch = Westmarch n’est pas installé ; chaque nœud doit avoir la version { $ours }.
cluster-other-version = Westmarch { $theirs } est installé, mais les résultats ne sont les mêmes que si chaque nœud a la version { $ours }.

## Environnements d’apprentissage par renforcement

rl-illegal-action = L’action { $action } ne fait pas partie de celles que le masque autorise.
rl-not-started = Appelez reset() avant toute autre chose.
rl-unknown-agent = Il n’y a pas d’agent « { $agent } » ; voici ceux qui jouent : { $known }.
rl-other-game = Cet environnement ne reprend qu’une partie de { $game } dont le nombre de places est { $seats }.
