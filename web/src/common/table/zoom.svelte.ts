import type { Snippet } from "svelte";
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";

const HOVER_MS = 300;
const LONG_PRESS_MS = 400;

class Zoom {
  shown = $state.raw<{ anchor: HTMLElement; content: Snippet }>();
  private timer?: number;

  show(anchor: HTMLElement, content: Snippet, afterMs = 0): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.shown = { anchor, content }), afterMs);
  }

  cancel(): void {
    clearTimeout(this.timer);
  }

  hide(): void {
    this.cancel();
    this.shown = undefined;
  }
}

export const zoom = new Zoom();

/** Shows `content` beside an element on hover, keyboard focus or a long press. */
export function enlarges(content: Snippet): Attachment<HTMLElement> {
  return (element) => {
    let longPress = false;
    const isShown = () => zoom.shown?.anchor === element;
    const byMouse = (event: PointerEvent) => event.pointerType === "mouse";
    const swallowLongPress = (event: Event) => {
      if (longPress) event.stopImmediatePropagation();
      longPress = false;
    };
    const listeners = [
      on(element, "pointerenter", (event) => byMouse(event) && zoom.show(element, content, HOVER_MS)),
      on(element, "pointerleave", (event) => byMouse(event) && zoom.hide()),
      on(element, "pointerdown", (event) => byMouse(event) || zoom.show(element, content, LONG_PRESS_MS)),
      on(element, "pointerup", (event) => {
        longPress = !byMouse(event) && isShown();
        zoom.cancel();
      }),
      on(element, "pointercancel", () => zoom.cancel()),
      on(element, "click", swallowLongPress, { capture: true }),
      on(element, "contextmenu", (event) => event.preventDefault()),
      on(element, "focus", () => element.matches(":focus-visible") && zoom.show(element, content)),
      on(element, "blur", () => queueMicrotask(() => isShown() && zoom.hide())),
    ];
    return () => {
      listeners.forEach((stop) => stop());
      if (isShown()) zoom.hide();
    };
  };
}
