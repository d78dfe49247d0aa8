import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  // The rest of `colyseus` is tools that we do not use, one of which loads .env files and prints as it is imported.
  resolve: { alias: [{ find: /^colyseus$/, replacement: "@colyseus/core" }] },
  ssr: { noExternal: true },
  build: {
    ssr: "main.ts",
    target: "node20",
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      // Colyseus tries this one, and does without.
      external: ["@pm2/io"],
      // Vite would turn every top-level `const` into a `var`, which V8 does not fold into hot loops.
      output: { entryFileNames: "nexusfall.js", codeSplitting: false, topLevelVar: false },
    },
  },
});
