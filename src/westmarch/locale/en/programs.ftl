error-missing-extra = This needs { $package }, which comes with an extra: in Westmarch’s folder, run python -m pip install ".[{ $extra }]".

## Bots of one's own

cli-unknown-bot = --bot takes one of { $known }, or your own bot as package.module:Name or path/to/file.py:Name, not “{ $value }”.
lab-bot-form = Name your own bot as package.module:Name or path/to/file.py:Name, not “{ $bot }”.
lab-bot-unloadable = The bot “{ $bot }” cannot be loaded: { $reason }.
lab-bot-no-class = The bot “{ $bot }” cannot be loaded: there is no class { $name } with a method choose(decision, vantage).
lab-bot-arguments = The bot “{ $bot }” cannot be made: { $name } must take a seed as its one argument, or take none.
lab-idle-iterations = Iterations are the budget of a search bot, and no seat has one; add --bot search.
lab-cannot-watch = Your own bot, { $bot }, played these games, and a report never loads code; leave out --watch to play the deal yourself.

## Clusters

cluster-bad-address = “{ $address }” is not the address of a Dask scheduler, which looks like tcp://HOST:8786.
cluster-unreachable = No Dask scheduler answers at { $address }.
cluster-cannot-connect = No connection could be made to a Dask scheduler at { $address }: { $reason }.
cluster-no-worker = The cluster at { $address } has no worker; start one with “dask worker { $address }”.
cluster-lost = The connection to the cluster at { $address } was lost before the last game.
cluster-errand-failed = The cluster could not run the games: { $reason }.
cluster-refused = Worker { $worker }: { $reason }
cluster-no-westmarch = Westmarch is not installed; every worker needs version { $ours }.
cluster-other-version = Westmarch { $theirs } is installed, but the results are the same only if every worker has version { $ours }.

## Environments for reinforcement learning

rl-illegal-action = The action { $action } is not among those that the mask allows.
rl-not-started = Call reset() before anything else.
rl-unknown-agent = There is no agent “{ $agent }”; these play: { $known }.
rl-other-game = This environment goes on only from a game of { $game } whose number of seats is { $seats }.
