<script lang="ts">
  import More from "~icons/lucide/ellipsis-vertical";
  import Flask from "~icons/lucide/flask-conical";
  import Play from "~icons/lucide/play";
  import type { SavedDeck } from "../../wire";
  import { local, t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import Menu from "./Menu.svelte";
  import { decksApi, pages } from "./requests";
  import Verdict from "./Verdict.svelte";

  interface Props {
    deck: SavedDeck;
    summary: string;
    oncopy: () => void;
    onrename: () => void;
    ondelete: () => void;
  }

  const { deck, summary, oncopy, onrename, ondelete }: Props = $props();

  const items = $derived([
    { label: t("builder-copy"), act: oncopy },
    ...(deck.ready_made ? [] : [{ label: t("builder-rename"), act: onrename }]),
    ...deck.exports.map((format) => ({
      label: t("builder-export-as", { format }),
      act: () => attempt(() => decksApi.export(deck, format)),
    })),
    ...(deck.ready_made ? [] : [{ label: t("ui-delete"), act: ondelete }]),
  ]);
</script>

<li class="panel" aria-label={local(deck.name)}>
  <div>
    <a href={pages.builder(deck)}>{local(deck.name)}</a>
    <p><Verdict legal={deck.review.legal} playable={deck.review.playable} /> {summary}</p>
  </div>
  {#if deck.review.playable}
    <a class="button" href={pages.lab(deck)}><Flask /> {t("builder-lab")}</a>
    <a class="button" href={pages.play(deck)}><Play /> {t("builder-play")}</a>
  {/if}
  <Menu class="button" label={t("builder-more", { deck: local(deck.name) })} {items}><More /></Menu>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-right: var(--space-2);
  }

  div {
    position: relative;
    flex: 1;
    padding: var(--space-2) var(--space-4);
    overflow-wrap: anywhere;
  }

  div a {
    font: 500 var(--text-l) var(--book);
  }

  div a::after {
    position: absolute;
    content: "";
    inset: 0;
  }

  div a:hover {
    color: var(--glow);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
