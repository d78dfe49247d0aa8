import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  // Relative addresses, so that the game also works under a path such as /game/.
  base: "./",
  build: {
    // Only syntax is lowered to these. In turn, they are held here by `color-mix()`, `Intl.Segmenter`
    // and `DecompressionStream`.
    target: ["chrome111", "firefox125", "safari16.4", "ios16.4"],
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
