<!-- @component What needs everyone's consent: an undo, a correction, giving up, or a rematch. -->
<script lang="ts">
  import type { Proposal } from "../../wire";
  import { language, t } from "../language.svelte";
  import { getSession } from "../table/session.svelte";
  import Banner from "./Banner.svelte";

  const { proposal }: { proposal: Proposal } = $props();
  const session = getSession();

  const { kind, seat, waiting, sentence } = $derived(proposal);
  const own = $derived(session.plays(seat));
  const names = $derived(new Intl.ListFormat(language()).format(waiting.map((seat) => session.seatName(seat))));
  const text = $derived(
    own ? t("online-ui-you-propose", { kind }) : t("online-ui-proposes", { kind, name: session.seatName(seat) }),
  );
  const detail = $derived(
    [sentence && session.words.say(sentence), !session.mustConsent && t("online-ui-awaiting-consent", { names })]
      .filter(Boolean)
      .join(" "),
  );
  const answer = (accept: boolean) => session.send({ type: "answer", accept });
</script>

<Banner label={t("online-ui-proposal")} {text} {detail}>
  {#if session.mustConsent}
    <button class="button" onclick={() => answer(true)}>{t("online-ui-accept")}</button>
    <button class="button" onclick={() => answer(false)}>{t("online-ui-refuse")}</button>
  {:else if own}
    <button class="button" onclick={() => answer(false)}>{t("online-ui-withdraw")}</button>
  {/if}
</Banner>
