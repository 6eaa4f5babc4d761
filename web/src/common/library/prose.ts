export interface Block {
  kind: "p" | "ul" | "ol";
  /** Each is cut at its `**`, so that every second piece is bold. */
  lines: string[][];
}

const MARKER = /^(?:-|\d+\.) /;

/** A rules section's paragraphs and lists. */
export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  for (const line of text.split("\n").filter(Boolean)) {
    const kind = line.startsWith("- ") ? "ul" : MARKER.test(line) ? "ol" : "p";
    const pieces = unbreakable(line.replace(MARKER, "")).split("**");
    const last = blocks.at(-1);
    if (kind !== "p" && last?.kind === kind) last.lines.push(pieces);
    else blocks.push({ kind, lines: [pieces] });
  }
  return blocks;
}

/** French sets a space before some punctuation, where no line may end. */
function unbreakable(line: string): string {
  return line.replace(/ (?=[:;?!»])|(?<=«) /g, "\u00a0");
}
