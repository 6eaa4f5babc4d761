"""Work for `Workers`, in a module that is quick to import."""

import os
import signal
import time
from pathlib import Path


def misbehave(task):
    if task == "hang":
        time.sleep(60)
    if task == "dawdle":
        from westmarch.lab import workers

        workers._PULSE_SECONDS = 0
        workers.still_working()
    if task == "kill-parent":
        os.kill(os.getppid(), signal.SIGKILL)
    if task in ("die", "kill-parent"):
        os._exit(1)
    if isinstance(task, Path) and not task.exists():
        task.touch()
        os._exit(1)
    return task
