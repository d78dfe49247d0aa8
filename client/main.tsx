import { trackDevice } from "./input/device.ts";
import { pollGamepads, trackGamepadFocus } from "./input/gamepad.ts";
import { steerMenusByArrowKeys, steerMenusByGamepad } from "./input/menu-navigation.ts";
import { ignoreStrayClicks } from "./input/stray-clicks.ts";
import { everyFrame } from "./ui/frames.ts";
import { showFrontPage } from "./ui/front/front-page.tsx";
import { type Page, showLazyPage } from "./ui/lazy-page.tsx";
import { mount } from "./ui/mount.ts";
import { dropProcessFromAddress } from "./ui/other-version.ts";
import { refreshPolled } from "./ui/polled.ts";
import { parseRoute, type Route } from "./ui/routes.ts";
import { EndScreen } from "./ui/status-screens.tsx";
import { startLanguage } from "./ui/text/text.ts";

/** Text and bars need not keep up with the canvas. */
const REFRESH_MS = 50;

const loadMatchPage = (): Promise<typeof import("./ui/match/match-page.tsx")> =>
  import("./ui/match/match-page.tsx");

function showPage(route: Route, root: HTMLElement, signal: AbortSignal): void {
  const lazily = (page: Promise<Page>): void => void showLazyPage(page, root, signal);
  switch (route.page) {
    case "front":
      // While the visitor reads the title screen. A failure is reported when the page is needed.
      loadMatchPage().then(
        ({ prepareMatchPage }) => signal.aborted || prepareMatchPage(),
        () => {},
      );
      showFrontPage(root, signal);
      break;
    case "lab":
      lazily(import("./lab/lab-page.tsx").then(({ showLab }) => showLab));
      break;
    case "replay":
      lazily(import("./replay/replay-page.tsx").then(({ replayPage }) => replayPage(route)));
      break;
    case "unknown":
      mount(<EndScreen ending="noSuchPage" />, root, signal);
      break;
    default:
      lazily(loadMatchPage().then(({ matchPage }) => matchPage(route)));
  }
}

let visit = new AbortController();

function followAddress(): void {
  visit.abort();
  visit = new AbortController();
  showPage(parseRoute(location.hash), document.getElementById("app") as HTMLElement, visit.signal);
}

let refreshAtMs = 0;
everyFrame(new AbortController().signal, (nowMs) => {
  pollGamepads();
  steerMenusByGamepad(nowMs);
  if (nowMs < refreshAtMs) return;
  refreshAtMs = nowMs + REFRESH_MS;
  refreshPolled();
});
dropProcessFromAddress();
trackDevice();
trackGamepadFocus();
steerMenusByArrowKeys();
ignoreStrayClicks();
// The match's code need not wait for the language's.
if (!["lab", "replay"].includes(parseRoute(location.hash).page)) loadMatchPage().catch(() => {});
void startLanguage().then(() => {
  addEventListener("hashchange", followAddress);
  followAddress();
});
