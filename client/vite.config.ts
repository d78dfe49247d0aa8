import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  // Relative addresses, so that the game also works under a path such as /game/.
  base: "./",
  build: {
    // Only syntax is lowered to these. What holds them here is `color-mix()`, and in Firefox `Intl.Segmenter`.
    target: ["chrome111", "firefox125", "safari16.2", "ios16.2"],
    license: { fileName: "licenses.txt" },
    modulePreload: { polyfill: false },
    // Two large files are compressed, fetched and parsed side by side, where one would take twice as long.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "netcode", test: /colyseus|matter-js|msgpackr/ }] } },
    },
    // What matters is the compressed size of all that a match loads, which a browser test holds.
    chunkSizeWarningLimit: 700,
    reportCompressedSize: false,
  },
});
