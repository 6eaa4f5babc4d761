/** The lab's report as a file of its own. The server puts this script, its style and its contents in one page. */
import "@fontsource/alegreya/latin-500.css";
import "@fontsource/source-sans-3/latin-400.css";
import "./styles/tokens.css";
import "./styles/base.css";
import { mount } from "svelte";
import ReportFile from "./common/lab/ReportFile.svelte";
import { installLanguages, type Language } from "./common/language.svelte";
import type { Report, Text } from "./wire";

const contents: { report: Report; messages: Text } = JSON.parse(document.getElementById("contents")?.textContent ?? "");

installLanguages(contents.messages, document.documentElement.lang as Language);
mount(ReportFile, { target: document.body, props: { report: contents.report } });
