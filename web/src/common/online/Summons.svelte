<!-- @component Calls a player whose turn it is: by the tab's title and icon, and if wished, a chime and a notification. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../language.svelte";
  import { getSession } from "../table/session.svelte";
  import { chime, notify, signals } from "./signals.svelte";
  import summonsIcon from "./summons.svg";

  const { title }: { title: string } = $props();
  const session = getSession();

  /** In a quick exchange the player is still watching, and a chime at every pass would grate. */
  const ATTENTION_MS = 5000;
  const called = $derived(session.mustDecide || session.mustConsent);
  let lastCalled = Date.now();

  $effect(() => {
    if (!called) return;
    const icon = document.querySelector("link[rel=icon]") as HTMLLinkElement;
    const plain = { title: document.title, icon: icon.href };
    document.title = `${t("online-ui-your-turn")} · ${plain.title}`;
    icon.href = summonsIcon;
    return () => {
      document.title = plain.title;
      icon.href = plain.icon;
    };
  });

  $effect(() => (called ? untrack(call) : undefined));

  function call(): () => void {
    const elsewhere = !document.hasFocus();
    if (signals.sound && (elsewhere || Date.now() - lastCalled > ATTENTION_MS)) chime();
    const notification = signals.notification && elsewhere ? notify(t("online-ui-your-turn"), title) : undefined;
    return () => {
      notification?.close();
      lastCalled = Date.now();
    };
  }
</script>
