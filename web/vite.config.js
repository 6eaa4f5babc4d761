import { svelte } from "@sveltejs/vite-plugin-svelte";
import icons from "unplugin-icons/vite";
import { build, defineConfig } from "vite";

const plugins = () => [
  svelte(),
  icons({
    compiler: "svelte",
    scale: 1,
    iconCustomizer(_collection, _icon, attributes) {
      attributes["aria-hidden"] = "true";
    },
  }),
];

/** Beside the client, one script and one style with everything inlined, for the lab's HTML report. */
const reportFile = {
  name: "report-file",
  async writeBundle({ dir }) {
    const { root, logLevel } = this.environment.config;
    const lib = { entry: "src/report.ts", name: "report", formats: ["iife"], cssFileName: "report" };
    await build({
      configFile: false,
      root,
      logLevel,
      publicDir: false,
      plugins: plugins(),
      define: { "process.env.NODE_ENV": '"production"' },
      build: { outDir: dir, emptyOutDir: false, lib: { ...lib, fileName: () => "report.js" } },
    });
  },
};

export default defineConfig({
  plugins: [...plugins(), reportFile],
  build: {
    outDir: "../src/westmarch/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
  },
  server: { proxy: { "/api": { target: process.env.WESTMARCH_URL ?? "http://127.0.0.1:8000", ws: true } } },
});
