import json
import subprocess
import sys


def test_the_printed_schema_has_every_message_and_the_games_own_types():
    printed = subprocess.run([sys.executable, "-m", "westmarch.server.schema"], capture_output=True, check=True)
    definitions = json.loads(printed.stdout)["$defs"]
    assert {"Snapshot", "Refusal", "Choose", "NewTable", "DeckEntry", "LcgTable", "CardFace"} <= definitions.keys()
