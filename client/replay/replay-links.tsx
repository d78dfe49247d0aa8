import type { JSX } from "preact";
import { goTo, replayPath } from "../ui/routes.ts";
import { Button } from "../ui/widgets/button.tsx";
import { Icon } from "../ui/widgets/icon.tsx";
import { words } from "./words.ts";

/** For the results screen. A player who follows one keeps their seat, as after any drop, and Back returns to it. */
export function ReplayLinks({ id }: { id: string }): JSX.Element | null {
  if (!id) return null;
  return (
    <>
      <Button icon="play" onClick={() => goTo(replayPath(id))}>
        {words().watchReplay}
      </Button>
      <Button
        class="best-moment"
        aria-label={words().bestMoment}
        onClick={() => goTo(replayPath(id, "best"))}
      >
        <Icon name="star" />
        <span>{words().bestMoment}</span>
      </Button>
    </>
  );
}
