<!-- @component What surrounds every game's board: the top bar, the decision bar, the log, the keys and the dialogs. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Door from "~icons/game-icons/hobbit-door";
  import Hold from "~icons/lucide/hand";
  import Pencil from "~icons/lucide/pencil-line";
  import Scroll from "~icons/lucide/scroll-text";
  import Cog from "~icons/lucide/settings";
  import Undo from "~icons/lucide/undo-2";
  import Guide from "../guide/Guide.svelte";
  import HintBar from "../hints/HintBar.svelte";
  import HintButton from "../hints/HintButton.svelte";
  import LibraryButton from "../library/LibraryButton.svelte";
  import { t } from "../language.svelte";
  import Chat from "../online/Chat.svelte";
  import ChatButton from "../online/ChatButton.svelte";
  import Summons from "../online/Summons.svelte";
  import Tidings from "../online/Tidings.svelte";
  import { ReplaySession } from "../records/replay.svelte";
  import ReplayBar from "../records/ReplayBar.svelte";
  import Hint from "../ui/Hint.svelte";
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
  const replay = session instanceof ReplaySession ? session : undefined;
  const wide = new MediaQuery("min-width: 1200px");

  const { view, version, settings, can_undo, corrected } = $derived(session.snapshot);
  const over = $derived(view.result !== null && !replay);
  let showsLog = $derived(wide.current);
  const company = $derived(session.online ? session.live?.company : undefined);
  let showsChat = $derived(wide.current);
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
    {#if corrected}
      <Hint>
        <span class="mark" role="img" aria-label={t("online-ui-corrected")}><Pencil /></span>
        {#snippet hint()}{t("online-ui-corrected-help")}{/snippet}
      </Hint>
    {/if}
    {@render progress()}
    <nav aria-label={t("ui-tools")}>
      {#if session.spectating && !replay}<span class="watching caption">
          {t("online-ui-spectating")}
        </span>{:else if !replay}
        {#if session.snapshot.hints}<HintButton />{/if}
        <IconButton Icon={Undo} label={t("ui-undo")} shortcut="Z" disabled={!can_undo} onclick={() => session.undo()} />
        <IconButton
          Icon={Hold}
          label={t("ui-hold")}
          pressed={settings.hold}
          onclick={() => session.configure({ hold: !settings.hold })}
        />{/if}
      <IconButton Icon={Scroll} label={t("ui-log")} pressed={showsLog} onclick={() => (showsLog = !showsLog)} />
      {#if company}<ChatButton {company} bind:open={showsChat} />{/if}
      <LibraryButton />
      {#if !replay}<IconButton Icon={Cog} label={t("ui-settings")} onclick={() => (showsSettings = true)} />{/if}
      <LanguageSwitch />
    </nav>
  </header>
  <main>
    {@render board()}
    {#if session.snapshot.hints}<HintBar />{/if}
    {#if replay}<ReplayBar session={replay} {phase} />{:else}<DecisionBar
        {phase}
        {stakes}
        onresult={() => (showsResult = true)}
      />{/if}
    {@render tray()}
  </main>
  {#if side || showsLog || (company && showsChat)}
    <aside>
      {@render side?.()}
      {#if showsLog}<Log />{/if}
      {#if company && showsChat}<Chat {company} />{/if}
    </aside>
  {/if}
  <Tidings withProposal={!showsResult} />
</div>

{#if showsSettings}<SettingsDialog onclose={() => (showsSettings = false)} />{/if}
{#if view.result && showsResult}<EndDialog result={view.result} {scores} onclose={() => (showsResult = false)} />{/if}
{#if company}<Summons {title} />{/if}
{#if !replay && !session.spectating}<Guide />{/if}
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
    overflow: hidden auto;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }

  .mark {
    display: grid;
    width: 28px;
    height: var(--control);
    place-items: center;
    color: var(--gold);
  }

  .watching {
    align-self: center;
    padding-inline: var(--space-2);
  }
</style>
