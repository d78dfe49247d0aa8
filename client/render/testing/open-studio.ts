import { fileURLToPath } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { build, type Rolldown } from "vite";

const bundles = new Map<string, Promise<string>>();

async function bundle(entry: string): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry, formats: ["iife"], name: "studioBundle" } },
  });
  return (built as Rolldown.RolldownOutput[])[0].output[0].code;
}

/** A page with no server, whose body fills the window, running `script` (by default, `studio.ts`). */
export async function openStudio(
  browser: Browser,
  options: BrowserContextOptions,
  script = new URL("studio.ts", import.meta.url),
): Promise<Page> {
  const entry = fileURLToPath(script);
  if (!bundles.has(entry)) bundles.set(entry, bundle(entry));
  const page = await browser.newPage(options);
  await page.setContent('<body style="position: fixed; inset: 0; margin: 0"></body>');
  await page.addScriptTag({ content: await bundles.get(entry) });
  return page;
}
