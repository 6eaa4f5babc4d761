/** Whether a key press is the table's, rather than a field's, a dialog's or the browser's. */
export function isForTable(event: KeyboardEvent): boolean {
  const inField = event.target instanceof Element && event.target.closest("input, select, textarea");
  return !inField && !event.altKey && !event.defaultPrevented && !document.querySelector("[role=dialog]");
}

/** Moves the focus to the next or the previous thing that can be used. */
export function focusUsable(step: 1 | -1): void {
  const stops = [...document.querySelectorAll<HTMLElement>(".usable, .picked, [data-option]")];
  const current = stops.findIndex((stop) => stop === document.activeElement);
  stops.at(current < 0 && step < 0 ? -1 : (current + step) % stops.length)?.focus();
}
