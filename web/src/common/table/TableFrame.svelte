<!-- @component What surrounds every game's board: the top bar, the decision bar, the log, the keys and the dialogs. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Door from "~icons/game-icons/hobbit-door";
  import Hold from "~icons/lucide/hand";
  import Scroll from "~icons/lucide/scroll-text";
  import Cog from "~icons/lucide/settings";
  import Undo from "~icons/lucide/undo-2";
  import Guide from "../guide/Guide.svelte";
  import LibraryButton from "../library/LibraryButton.svelte";
  import { t } from "../language.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import LanguageSwitch from "../ui/LanguageSwitch.svelte";
  import DecisionBar from "./DecisionBar.svelte";
  import EndDialog from "./EndDialog.svelte";
  import { focusUsable, isForTable } from "./keyboard";
  import Log from "./Log.svelte";
  import { getSession } from "./session.svelte";
  import SettingsDialog from "./SettingsDialog.svelte";
  import Zoom from "./Zoom.svelte";
  import { zoom } from "./zoom.svelte";

  interface Props {
    title: string;
    phase: string;
    /** In the top bar: how far the game has got. */
    progress: Snippet;
    board: Snippet;
    stakes: Snippet;
    /** Below the decision bar: the player's hand. */
    tray: Snippet;
    /** Above the log: the other players. */
    side?: Snippet;
    scores: Snippet;
  }

  const { title, phase, progress, board, stakes, tray, side, scores }: Props = $props();
  const session = getSession();
  const wide = new MediaQuery("min-width: 1200px");

  const { view, version, settings, can_undo } = $derived(session.snapshot);
  const over = $derived(view.result !== null);
  let showsLog = $derived(wide.current);
  let showsResult = $derived(over);
  let showsSettings = $state(false);

  function onkeydown(event: KeyboardEvent): void {
    if (!isForTable(event)) return;
    if (event.key === "Escape") {
      zoom.hide();
      session.back();
    } else if (event.key.toLowerCase() === "z" && !event.repeat) session.undo();
    else if (event.key === "ArrowRight") focusUsable(1);
    else if (event.key === "ArrowLeft") focusUsable(-1);
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<div class="frame" data-snapshot="{version}/{view.seat}" aria-busy={session.connection.waiting}>
  <header>
    <a href="/" aria-label={t("ui-home")}><Door /></a>
    <h1>{title}</h1>
    {@render progress()}
    <nav aria-label={t("ui-tools")}>
      <IconButton Icon={Undo} label={t("ui-undo")} shortcut="Z" disabled={!can_undo} onclick={() => session.undo()} />
      <IconButton
        Icon={Hold}
        label={t("ui-hold")}
        pressed={settings.hold}
        onclick={() => session.configure({ hold: !settings.hold })}
      />
      <IconButton Icon={Scroll} label={t("ui-log")} pressed={showsLog} onclick={() => (showsLog = !showsLog)} />
      <LibraryButton />
      <IconButton Icon={Cog} label={t("ui-settings")} onclick={() => (showsSettings = true)} />
      <LanguageSwitch />
    </nav>
  </header>
  <main>
    {@render board()}
    <DecisionBar {phase} {stakes} onresult={() => (showsResult = true)} />
    {@render tray()}
  </main>
  {#if side || showsLog}
    <aside>
      {@render side?.()}
      {#if showsLog}<Log />{/if}
    </aside>
  {/if}
  {#if session.connection.status === "dropped"}<p class="dropped bubble" role="alert">{t("ui-reconnecting")}</p>{/if}
</div>

{#if showsSettings}<SettingsDialog onclose={() => (showsSettings = false)} />{/if}
{#if view.result && showsResult}<EndDialog result={view.result} {scores} onclose={() => (showsResult = false)} />{/if}
<Guide />
<Zoom />

<style>
  .frame {
    position: relative;
    display: grid;
    height: 100dvh;
    min-height: 560px;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
    overflow: clip;
  }

  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: var(--space-2);
    padding-right: var(--space-1);
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }

  a {
    display: grid;
    width: var(--control);
    height: var(--control);
    flex: none;
    place-items: center;
    color: var(--gold);
    font-size: 1.5rem;
  }

  h1 {
    flex: 1 1 auto;
    overflow: hidden;
    font-size: var(--text-l);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  nav {
    display: flex;
    flex: 1 0 auto;
    justify-content: end;
  }

  main,
  aside {
    display: flex;
    flex-direction: column;
  }

  aside {
    width: clamp(13rem, 19vw, 22rem);
    border-left: 1px solid var(--line);
    background: var(--panel);
  }

  .dropped {
    position: absolute;
    top: 48px;
    left: 50%;
    translate: -50%;
  }
</style>
