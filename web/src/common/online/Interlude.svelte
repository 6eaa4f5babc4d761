<!-- @component A page with one sentence, where a table is not yet, or is no longer. -->
<script lang="ts">
  import Door from "~icons/game-icons/hobbit-door";
  import { t } from "../language.svelte";

  const { text, hint, alert = false }: { text: string; hint?: string; alert?: boolean } = $props();
</script>

<main>
  <Door font-size="4rem" color="var(--gold)" />
  <div role={alert ? "alert" : "status"}><h1>{text}</h1></div>
  {#if hint}<p>{hint}</p>{/if}
  <a class="button" href="/">{t("ui-home")}</a>
</main>

<style>
  main {
    display: grid;
    height: 100dvh;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    padding: var(--space-4);
  }

  h1 {
    font-size: var(--text-l);
  }

  h1,
  p {
    max-width: 30rem;
    text-align: center;
  }

  p {
    color: var(--text-soft);
  }
</style>
