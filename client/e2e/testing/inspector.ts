import axe from "axe-core";
import type { Page } from "playwright-core";
import { LANGUAGES } from "../../ui/text/languages.ts";
import { wordFaults } from "./word-faults.ts";

/** A folder to save a picture of each screen in each language to. */
export const { SCREENSHOTS } = process.env;

/** Runs in the page, and does what a choice in another tab would. */
async function showLanguage(tag: string) {
  localStorage.setItem("nexusfall.language", tag);
  dispatchEvent(new StorageEvent("storage"));
  do await new Promise((resolve) => setTimeout(resolve));
  while (document.documentElement.lang !== tag);
}

/** Collects what is wrong with the screens of one page. */
export class Inspector {
  readonly faults: string[] = [];

  constructor(private readonly page: Page) {}

  /** Checks the layout in every language, within `scope` if that is given, and leaves the page in English. */
  async layout(screen: string, scope?: string) {
    const { page } = this;
    const tags = Object.keys(LANGUAGES).reverse();
    // One trip to the page, which is far quicker than sixteen.
    const byLanguage: string[][] = await page.evaluate(`(async () => {
      const faults = [];
      for (const tag of ${JSON.stringify(tags)}) {
        await (${showLanguage})(tag);
        faults.push((${wordFaults})(${JSON.stringify(scope)}));
      }
      return faults;
    })()`);
    this.faults.push(
      ...byLanguage.flatMap((faults, index) => faults.map((fault) => `${screen}, ${tags[index]}: ${fault}`)),
    );
    for (const tag of SCREENSHOTS ? tags : []) {
      await page.evaluate(showLanguage, tag);
      await page.screenshot({ path: `${SCREENSHOTS}/${page.viewportSize().width}-${screen}-${tag}.png` });
    }
  }

  /** As `layout`. Where there is a keyboard, also runs axe-core and checks that Tab reaches every control. */
  async menu(screen: string) {
    await this.layout(screen);
    if (await this.page.evaluate(() => navigator.maxTouchPoints > 0)) return;
    const faults = [...(await this.violations()), ...(await this.unreachable())];
    this.faults.push(...faults.map((fault) => `${screen}: ${fault}`));
  }

  private async violations() {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    return this.page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    });
  }

  private async unreachable() {
    const unseen = await this.page.evaluateHandle(() => {
      const root =
        [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("[data-menu], main");
      const all = [...root.querySelectorAll("a[href], :is(button, select, input:not([readonly])):enabled")];
      const controls = new Set(all.filter((control) => control.checkVisibility()));
      addEventListener("focusin", ({ target }) => controls.delete(target));
      return controls;
    });
    const left = () =>
      unseen.evaluate((controls) => [...controls].map((control) => `no Tab to ${control.outerHTML}`));
    // Twice round, since some stops are not controls.
    for (let lap = 0, presses = (await left()).length + 3; lap < 2 && (await left()).length > 0; lap++)
      await Promise.all(Array.from({ length: presses }, () => this.page.keyboard.press("Tab")));
    return left();
  }
}
