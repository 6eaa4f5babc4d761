/** Secrets travel after the `#`, which a browser never sends to a server. */
export const route = $state({ path: "", fragment: "" });

function read(): void {
  route.path = location.pathname;
  route.fragment = location.hash.slice(1);
}

read();
addEventListener("popstate", read);

export function go(address: string): void {
  history.pushState(null, "", address);
  read();
  scrollTo(0, 0);
}

/** Goes on to another page, and leaves this one out of the history. */
export function redirect(address: string): void {
  history.replaceState(null, "", address);
  read();
}

/** Follows a plain click on one of our own links without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (link?.origin !== location.origin || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  event.preventDefault();
  go(link.href);
}
