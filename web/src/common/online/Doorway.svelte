<!-- @component Keeps the key that a link brings, without ever losing a seat that this browser already holds. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { api, NotFound } from "../api";
  import { t } from "../language.svelte";
  import { explain } from "../notice.svelte";
  import { redirect } from "../route.svelte";
  import Modal from "../ui/Modal.svelte";
  import { ownNames, tryKey } from "./admission";
  import Interlude from "./Interlude.svelte";
  import { keepKey, keyFor } from "./keys";

  const { id, offered, children }: { id: string; offered: string; children: Snippet } = $props();
  let rivals = $state.raw<{ held: string; brought: string }>();
  let problem = $state.raw<unknown>();

  async function admit(): Promise<void> {
    const holding = await tryKey(id, keyFor(id));
    const held = holding ? ownNames(holding).join(", ") : "";
    const brought = ownNames(await api.gathering(id, offered)).join(", ");
    if (held && brought && offered !== keyFor(id)) rivals = { held, brought };
    else enter(!held);
  }

  function enter(withOffered: boolean): void {
    if (withOffered) keepKey(id, offered);
    redirect(location.pathname);
  }

  onMount(() => {
    if (offered) admit().catch((reason) => (problem = reason));
  });
</script>

{#if !offered}
  {@render children()}
{:else if rivals}
  <Modal title={t("online-ui-two-seats")} onclose={() => enter(false)}>
    <p>{t("online-ui-two-seats-help", rivals)}</p>
    {#snippet actions()}
      <button class="button" onclick={() => enter(true)}>
        {t("online-ui-play-as", { name: rivals?.brought ?? "" })}
      </button>
      <button class="button primary" onclick={() => enter(false)}>
        {t("online-ui-play-as", { name: rivals?.held ?? "" })}
      </button>
    {/snippet}
  </Modal>
{:else if problem}
  <Interlude text={problem instanceof NotFound ? t("online-ui-bad-link") : explain(problem)} alert />
{:else}
  <Interlude text={t("ui-connecting")} />
{/if}

<style>
  p {
    max-width: 28rem;
    overflow-wrap: anywhere;
  }
</style>
