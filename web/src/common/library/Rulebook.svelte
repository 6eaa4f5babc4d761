<!-- @component A game's rules from end to end, open at one section. -->
<script lang="ts">
  import { language, local, t } from "../language.svelte";
  import { blocksOf } from "./prose";
  import { inBoth, type Shelf } from "./shelf";

  const { shelf, at }: { shelf: Shelf; at: string } = $props();
  const sections = $derived(shelf.rules.flatMap(({ section }) => section ?? []));

  function turnToSection(book: HTMLElement): void {
    void [at, language()];
    book.scrollTop = book.querySelector<HTMLElement>("[aria-current]")?.offsetTop ?? 0;
  }
</script>

{#snippet line(pieces: string[])}
  {#each pieces as piece, place (place)}
    {#if place % 2}<b>{piece}</b>{:else}{piece}{/if}
  {/each}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<article aria-label={t(shelf.game.title)} tabindex="0" {@attach turnToSection}>
  {#each sections as section (section.number)}
    <section aria-current={section.number === at || undefined}>
      <svelte:element this={section.number.includes(".") ? "h3" : "h2"}>
        <span>{section.number}</span>
        {local(section.title)}
      </svelte:element>
      {#each blocksOf(section[language()] ?? "") as { kind, lines }, place (place)}
        <svelte:element this={kind}>
          {#each lines as pieces, place (place)}
            {#if kind === "p"}{@render line(pieces)}{:else}<li>{@render line(pieces)}</li>{/if}
          {/each}
        </svelte:element>
      {/each}
      {#if section.sources?.length}
        <p class="sources">
          {#each section.sources.map(inBoth) as source (source.en)}<cite>{local(source)}</cite>{/each}
        </p>
      {/if}
    </section>
  {/each}
</article>

<style>
  article {
    position: relative;
    padding-bottom: var(--space-4);
    border-radius: var(--radius);
    background: var(--parchment);
    color: var(--ink);
    font-size: 1rem;
    line-height: 1.4;
    overflow: hidden auto;
  }

  section {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
  }

  [aria-current] {
    background: color-mix(in srgb, var(--parchment-aged) 55%, transparent);
    box-shadow: inset 4px 0 var(--gold-deep);
  }

  h2 {
    border-bottom: 1px solid var(--gold-deep);
    font-size: var(--text-xl);
  }

  h3 {
    font-size: 1.25rem;
    font-weight: 700;
  }

  span,
  cite {
    color: var(--ink-soft);
  }

  ul,
  ol {
    padding-left: var(--space-4);
    list-style: revert;
  }

  .sources {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  cite {
    padding: 0 var(--space-1);
    border: 1px solid var(--gold-deep);
    border-radius: var(--space-1);
    font-size: var(--text-xs);
    font-style: normal;
  }
</style>
