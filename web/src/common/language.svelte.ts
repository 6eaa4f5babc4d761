import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Text } from "../wire";

export type Language = keyof Text;
export type Args = Record<string, string | number>;

export const LANGUAGES: Record<Language, string> = { en: "English", fr: "Français" };
const STORED = "westmarch.language";

const bundles = { en: newBundle("en"), fr: newBundle("fr") };
let current = $state<Language>((localStorage.getItem(STORED) ?? navigator.language).startsWith("fr") ? "fr" : "en");

function newBundle(language: Language): FluentBundle {
  return new FluentBundle(language, { useIsolating: false });
}

/** Fetches both languages, so that switching needs no server. */
export async function loadLanguages(): Promise<void> {
  const source = async (language: Language) => (await fetch(`/api/locale/${language}`)).text();
  const [en, fr] = await Promise.all([source("en"), source("fr")]);
  installLanguages({ en, fr });
}

export function installLanguages(sources: Text, first: Language = current): void {
  bundles.en.addResource(new FluentResource(sources.en));
  bundles.fr.addResource(new FluentResource(sources.fr));
  current = document.documentElement.lang = first;
}

export function language(): Language {
  return current;
}

export function setLanguage(language: Language): void {
  current = document.documentElement.lang = language;
  localStorage.setItem(STORED, language);
}

export function local(text: Text): string {
  return text[current];
}

export function t(id: string, args?: Args): string {
  const text = format(id, undefined, args);
  if (text === undefined) console.error(`No message ${id} in ${current}`);
  return text ?? id;
}

/** A message's value or one of its attributes, if it has it. */
export function format(id: string, attribute?: string, args?: Args): string | undefined {
  const bundle = bundles[current];
  const message = bundle.getMessage(id);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!pattern) return undefined;
  const errors: Error[] = [];
  const text = bundle.formatPattern(pattern, args, errors);
  for (const error of errors) console.error(`${id} in ${current}: ${error.message}`);
  return text;
}
