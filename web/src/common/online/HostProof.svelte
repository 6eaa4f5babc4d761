<!-- @component For the host, at a browser that the server does not know yet. -->
<script lang="ts">
  import { t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import { proveHost } from "./standing.svelte";

  let typed = $state("");

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    attempt(() => proveHost(typed.trim().replace(/^.*#host=/, "")));
  }
</script>

<details>
  <summary>{t("online-ui-i-am-host")}</summary>
  <form {onsubmit}>
    <input type="text" required autocomplete="off" aria-label={t("online-ui-host-secret")} bind:value={typed} />
    <button class="button">{t("ui-continue")}</button>
  </form>
  <p>{t("online-ui-host-secret-help")}</p>
</details>

<style>
  details {
    max-width: 30rem;
    color: var(--text-soft);
  }

  summary {
    padding-block: var(--space-3);
    cursor: pointer;
  }

  form {
    display: flex;
    gap: var(--space-2);
    color: var(--text);
  }

  input {
    flex: 1;
  }

  p {
    margin-top: var(--space-1);
    font-size: var(--text-s);
  }
</style>
