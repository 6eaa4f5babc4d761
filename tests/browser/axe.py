"""Audits whatever a page shows with axe-core."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

GRAVE_FINDINGS = """async () => {
    await Promise.allSettled(document.getAnimations().filter(each => each.effect.getComputedTiming().endTime < 2000)
        .map(each => each.finished));
    const { violations } = await axe.run([...document.querySelectorAll("[role=dialog]")].at(-1) ?? document, {
        resultTypes: ["violations"],
        preload: false,
    });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
}"""


class Audit:
    """Gathers the serious and critical findings of several screens, so that one run reports them all."""

    def __init__(self):
        self.findings = []

    def __call__(self, page, screen):
        """Of the open dialog if there is one, as what lies behind it is veiled and out of reach."""
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        self.findings += [f"{screen}: {finding}" for finding in page.evaluate(GRAVE_FINDINGS)]

    def dialog(self, page, opener, screen):
        """Opens one, audits it and closes it."""
        opener.click()
        page.get_by_role("dialog").wait_for()
        self(page, screen)
        page.keyboard.press("Escape")
        page.get_by_role("dialog").wait_for(state="detached")
