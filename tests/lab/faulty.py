"""Work for `Workers`, in a module that is quick to import."""

import os
import time
from pathlib import Path


def misbehave(task):
    if task == "hang":
        time.sleep(60)
    if task == "die":
        os._exit(1)
    if isinstance(task, Path) and not task.exists():
        task.touch()
        os._exit(1)
    return task
