"""Find a Chromium for the browser tests, or install one.

Usage: python -m tools.chromium
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SETTING = "WESTMARCH_CHROMIUM"
# A whole browser draws its own window for each test, which costs more than the page does.
SHELL = "chromium-headless-shell"
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def chromium_path() -> str:
    """The one that the setting names, on PATH, or kept by Playwright. Call this before starting Playwright."""
    found = os.environ.get(SETTING) or _on_path() or _from_playwright() or _install_with_apt() or _download()
    if found is None:
        raise SystemExit(f"Chromium is missing and could not be installed: put it on PATH, or its path in {SETTING}.")
    return found


def _on_path() -> str | None:
    """Ubuntu's package can be a stub that only asks for a snap, so a name on PATH is not enough."""
    programs = filter(None, map(shutil.which, NAMES))
    return next((p for p in programs if subprocess.run([p, "--version"], capture_output=True).returncode == 0), None)


def _from_playwright() -> str | None:
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() else None


def _install_with_apt() -> str | None:
    if shutil.which("apt-get") is None or os.geteuid() != 0:
        return None
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "-qq", "update"], env=environment)
    for package in (SHELL, "chromium"):
        subprocess.run(["apt-get", "-qq", "install", "--yes", "--no-install-recommends", package], env=environment)
        if found := _on_path():
            return found
    return None


def _download() -> str | None:
    subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    return _from_playwright()


if __name__ == "__main__":
    print(chromium_path())
