<script lang="ts">
  import type { Correction, Snapshot } from "../../wire";
  import { t } from "../language.svelte";
  import { notice } from "../notice.svelte";
  import { getSession } from "../table/session.svelte";
  import Modal from "../ui/Modal.svelte";
  import { grouped } from "./menu";

  const { onclose, onsent }: { onclose: () => void; onsent: () => void } = $props();
  const session = getSession();
  const id = $props.id();

  let search = $state("");
  let thingIndex = $state<number>();
  let wayIndex = $state(0);
  let amount = $state(1);
  let askedAt: Snapshot | undefined;
  let sentAt = $state.raw<Snapshot>();

  const things = $derived(session.correctionMenu?.things ?? []);
  const notes = $derived(things.filter(({ ways }) => !ways.length));
  const groups = $derived(grouped(things, session.words, search));
  const thing = $derived(thingIndex === undefined ? undefined : things[thingIndex]);
  const way = $derived<Correction | undefined>(thing?.ways[wayIndex]?.[1]);

  // A menu holds for one snapshot. The next is the answer to our correction, or else calls for a new menu.
  $effect(() => {
    const { snapshot, connection } = session;
    if (sentAt && sentAt !== snapshot) return onsent();
    if (askedAt === snapshot || connection.waiting || connection.status !== "open") return;
    askedAt = snapshot;
    thingIndex = undefined;
    session.send({ type: "menu" });
  });

  // A refusal ends the wait with no snapshot.
  $effect(() => {
    if (notice.problem) sentAt = undefined;
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!way) return;
    const correction = way.amount ? { ...way, amount: Math.sign(way.amount) * amount } : way;
    if (session.send({ type: "correct", correction })) sentAt = session.snapshot;
  }
</script>

<Modal title={t("correction-ui-title")} {onclose}>
  <form {id} onsubmit={submit}>
    <p class="terms">{t("correction-ui-terms")}</p>
    {#each notes as { name } (name.id)}<p class="note" role="status">{session.words.say(name)}</p>{/each}
    <div class="column">
      <input
        type="text"
        aria-label={t("correction-ui-search")}
        placeholder={t("correction-ui-search")}
        bind:value={search}
        onkeydown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <div class="list" role="radiogroup" aria-label={t("correction-ui-things")}>
        {#each groups as { heading, entries } (heading)}
          <div role="group" aria-label={heading}>
            <p class="caption" aria-hidden="true">{heading}</p>
            {#each entries as { index, name } (index)}
              <label>
                <input
                  type="radio"
                  name="thing"
                  value={index}
                  bind:group={thingIndex}
                  onchange={() => ((wayIndex = 0), (amount = 1))}
                />
                {name}
              </label>
            {/each}
          </div>
        {:else}
          {#if search}<p class="empty">{t("correction-ui-no-match")}</p>{/if}
        {/each}
      </div>
    </div>
    <div class="column">
      {#if thing}
        <h3>{session.words.say(thing.name)}</h3>
        <div class="list" role="radiogroup" aria-label={t("correction-ui-ways")}>
          {#each thing.ways as [label], index (index)}
            <label>
              <input type="radio" name="way" value={index} bind:group={wayIndex} />{session.words.say(label)}
            </label>
          {/each}
        </div>
        {#if way?.amount}
          <label class="amount">
            {t("correction-ui-amount")}
            <input type="number" inputmode="numeric" min="1" max="99" required bind:value={amount} />
          </label>
        {/if}
      {:else if groups.length}
        <p class="empty">{t("correction-ui-choose")}</p>
      {/if}
    </div>
  </form>
  {#snippet actions()}
    <button class="button primary" form={id} disabled={!way}>{t("correction-ui-confirm")}</button>
  {/snippet}
</Modal>

<style>
  form {
    display: grid;
    width: min(46rem, 86vw);
    grid-template-columns: 2fr 3fr;
    gap: var(--space-3) var(--space-4);
  }

  .terms,
  .note {
    grid-column: 1 / -1;
    color: var(--text-soft);
    font-size: var(--text-s);
  }

  .note {
    padding-left: var(--space-3);
    border-left: 2px solid var(--gold);
    color: var(--text);
  }

  .column {
    display: flex;
    min-width: 0;
    height: min(28rem, 58dvh);
    flex-direction: column;
    gap: var(--space-2);
  }

  .column > input,
  h3 {
    flex: none;
  }

  h3 {
    display: flex;
    min-height: var(--control);
    align-items: center;
    color: var(--gold);
    font-size: var(--text-l);
  }

  .list {
    flex: 1;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--well);
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }

  .caption {
    padding: var(--space-3) var(--space-2) var(--space-1);
  }

  label {
    display: flex;
    min-height: 2.25rem;
    align-items: center;
    gap: var(--space-2);
    padding-inline: var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--panel-raised);
    color: var(--gold);
  }

  [type="radio"] {
    flex: none;
    margin: 0;
    color-scheme: dark;
  }

  .amount {
    justify-content: end;
    padding: 0;
  }

  .amount input {
    width: 5rem;
    height: var(--control);
    padding-left: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--table);
    color: inherit;
    color-scheme: dark;
  }

  .empty {
    margin: auto;
    padding: var(--space-3);
    color: var(--text-soft);
  }
</style>
