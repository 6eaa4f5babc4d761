<!-- @component Who is at the table, and their talk. -->
<script lang="ts">
  import Eye from "~icons/lucide/eye";
  import Send from "~icons/lucide/send-horizontal";
  import Here from "~icons/lucide/user-check";
  import Away from "~icons/lucide/user-x";
  import { language, t } from "../language.svelte";
  import { getSession } from "../table/session.svelte";
  import type { Company } from "./company.svelte";

  const { company }: { company: Company } = $props();
  const session = getSession();

  const people = $derived(session.snapshot.seats.flatMap(({ bot }, seat) => (bot ? [] : [seat])));
  const spectators = $derived(company.presence?.spectators ?? 0);
  const times = $derived(new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" }));

  function keepAtEnd(box: HTMLElement): void {
    void company.unsent;
    company.markRead();
    box.scrollTop = box.scrollHeight;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    company.sayDraft();
  }
</script>

<section aria-label={t("online-ui-chat")}>
  <ul aria-label={t("online-ui-presence")}>
    {#each people as seat (seat)}
      {const name = $derived(session.seatName(seat))}
      {#if company.isAway(seat)}
        <li><Away /> {t("online-ui-away", { name })}</li>
      {:else}
        <li class="here"><Here /> {name}</li>
      {/if}
    {/each}
    {#if spectators}<li><Eye /> {t("online-ui-spectators", { count: spectators })}</li>{/if}
  </ul>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div role="log" aria-label={t("online-ui-remarks")} tabindex="0" {@attach keepAtEnd}>
    {#each company.remarks as { number, seat, text, at } (number)}
      <p title={times.format(new Date(at))}>
        <b class={{ mine: session.plays(seat) }}>{session.seatName(seat)}</b>
        <bdi>{text}</bdi>
      </p>
    {/each}
    {#each company.unsent as { nonce, text } (nonce)}<p class="unsent" aria-hidden="true">{text}</p>{/each}
  </div>
  {#if !session.spectating}
    <form {onsubmit}>
      <input
        type="text"
        maxlength="500"
        autocomplete="off"
        enterkeyhint="send"
        aria-label={t("online-ui-say")}
        placeholder={t("online-ui-say")}
        bind:value={company.draft}
        onkeydown={({ key, currentTarget }) => key === "Escape" && currentTarget.blur()}
      />
      <button aria-label={t("online-ui-send")}><Send /></button>
    </form>
  {/if}
</section>

<style>
  section {
    display: flex;
    min-height: 9rem;
    flex: 0.7 1 0;
    flex-direction: column;
    border-top: 1px solid var(--line);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  section:only-child {
    flex-grow: 1;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    padding: var(--space-1) var(--space-3);
    background: var(--well);
    color: var(--text-soft);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  .here {
    color: var(--good);
  }

  div {
    min-height: 0;
    flex: 1 1 0;
    padding: var(--space-1) var(--space-3);
    overflow: hidden auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  p {
    margin-top: 2px;
  }

  b {
    color: var(--picked);
  }

  .mine {
    color: var(--gold);
  }

  .unsent {
    color: var(--text-soft);
    font-style: italic;
  }

  form {
    display: flex;
    padding: 0 0 var(--space-1) var(--space-2);
  }

  input {
    width: 0;
    flex: 1;
  }

  button {
    display: grid;
    width: var(--control);
    place-items: center;
    font-size: var(--text-l);
  }
</style>
