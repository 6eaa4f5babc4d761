stops-ui-more = Arrêts supplémentaires
stops-ui-more-count = { $count ->
    [0] Aucun
    [one] { $count } choisi
   *[other] { $count } choisis
}
stops-ui-more-help = La table s’arrête aussi à ces moments, dès que vous avez quelque chose à utiliser.
stops-ui-answers = Réponses automatiques
stops-ui-answers-help = La table les donne pour vous. Désactivez-en une pour que la question revienne.
stops-ui-always = Toujours
stops-ui-never = Jamais
stops-ui-always-or-never = Toujours ou jamais…
stops-ui-from-now-on = Utiliser cette réponse maintenant et à chaque fois, ou jamais. Cela se change dans les réglages.
