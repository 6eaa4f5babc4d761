<!-- @component A guided first game: which lesson is due, and when it counts as read. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { t } from "../language.svelte";
  import { route } from "../route.svelte";
  import { getSession } from "../table/session.svelte";
  import type { Lesson } from "./lesson";
  import Note from "./Note.svelte";
  import { Guidance } from "./progress.svelte";

  const session = getSession();
  const guidance = new Guidance(session.game.id, session.connection.tableId);

  const isPlaying = $derived(route.path.startsWith("/table/") && !session.spectating && !session.view.result);
  const due = $derived.by(() => {
    if (!isPlaying || !guidance.on || session.snapshot.thinking) return [];
    const news = session.view.log.slice(session.firstUnread);
    return (session.game.lessons ?? []).filter(({ id, when }) => !guidance.hasRead(id) && when(session.view, news));
  });

  /** It stays the same through the picks of one choice. */
  const moment = $derived(`${session.view.log.length} ${session.view.decision?.prompt.id}`);
  let inSight: { lesson: Lesson; moment: string } | undefined;

  // Whoever chooses with a lesson in sight has read it. One that others' moves swept away comes back.
  $effect.pre(() => {
    const past = inSight && inSight.moment !== moment ? inSight.lesson : undefined;
    if (past) untrack(() => guidance.markRead(past.id));
    inSight = due[0] && session.options.length ? { lesson: due[0], moment } : undefined;
  });

  onMount(() => {
    if (isPlaying) guidance.startIfFirstGame();
  });
</script>

<div aria-live="polite">
  {#if due[0]}
    {const lesson = $derived(due[0])}
    <Note
      {lesson}
      advance={due.length > 1 ? t("guide-ui-next") : t("guide-ui-understood")}
      onread={() => guidance.markRead(lesson.id)}
      ondismiss={() => (guidance.on = false)}
    />
  {/if}
</div>
