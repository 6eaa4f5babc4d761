import { svelte } from "@sveltejs/vite-plugin-svelte";
import icons from "unplugin-icons/vite";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [
    svelte(),
    icons({
      compiler: "svelte",
      scale: 1,
      iconCustomizer(_collection, _icon, attributes) {
        attributes["aria-hidden"] = "true";
      },
    }),
  ],
  build: {
    outDir: "../src/westmarch/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
  },
  server: { proxy: { "/api": { target: process.env.WESTMARCH_URL ?? "http://127.0.0.1:8000", ws: true } } },
});
