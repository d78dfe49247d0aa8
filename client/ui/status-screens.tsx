import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { server } from "../net/server-api.ts";
import { goTo } from "./routes.ts";
import { text } from "./text/text.ts";
import { Button } from "./widgets/button.tsx";

export type Ending = keyof typeof text.endings;

/** Where trying the same address again cannot help. */
const FINAL: Ending[] = [
  "matchOver",
  "matchFailed",
  "badOptions",
  "labOff",
  "shuttingDown",
  "removed",
  "noSuchPage",
];

interface WaitScreenProps {
  doing: string;
  /** Why it is taking long. */
  trouble: string | null;
  onBack?: () => void;
  /** More ways out. */
  children?: ComponentChildren;
}

export function WaitScreen({ doing, trouble, onBack, children }: WaitScreenProps): JSX.Element {
  const goBack = (): void => {
    onBack?.();
    goTo("/");
  };
  return (
    <main class="status-screen centred" data-menu data-waiting>
      <img src="icon.svg" alt="" />
      <p role="status">{trouble ? text.stillTrying : doing}</p>
      {trouble && (
        <p role="alert" class="notice">
          {trouble}
        </p>
      )}
      <div class="row">
        {children}
        <Button onClick={goBack}>{text.goBack}</Button>
      </div>
    </main>
  );
}

/** Says plainly why there is no match to show, and offers a way on. */
export function EndScreen({ ending }: { ending: Ending }): JSX.Element {
  return (
    <main class="status-screen centred" data-menu>
      <img src="icon.svg" alt="" />
      <h2>{text.endedTitle}</h2>
      <p role="alert">{text.endings[ending]}</p>
      <div class="row">
        <WayOn ending={ending} />
        <Button onClick={() => goTo("/")}>{text.frontPage}</Button>
      </div>
    </main>
  );
}

function WayOn({ ending }: { ending: Ending }): JSX.Element | null {
  if (ending === "noWebGl") return null;
  if (ending === "newVersion" || ending === "loadFailed") return <ReloadButton />;
  const [label, path] = FINAL.includes(ending)
    ? [text.playNow, "/play"]
    : [text.tryAgain, location.hash.slice(1)];
  return (
    <Button class="primary" onClick={() => goTo(path)}>
      {label}
    </Button>
  );
}

/** It asks the server first, since a reload without one would end on the browser's own error page. */
export function ReloadButton(): JSX.Element {
  const [step, setStep] = useState<"idle" | "asking" | "unanswered">("idle");
  const reload = (): void => {
    setStep("asking");
    server.describeServer().then(
      () => location.reload(),
      () => setStep("unanswered"),
    );
  };
  return (
    <>
      <Button class="primary" aria-disabled={step === "asking"} onClick={reload}>
        {text.reload}
      </Button>
      {step === "unanswered" && (
        <p role="alert" class="answer">
          {text.endings.serverGone}
        </p>
      )}
    </>
  );
}
