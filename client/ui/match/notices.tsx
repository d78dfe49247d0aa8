import "./notices.css";
import type { JSX } from "preact";
import { polled } from "../polled.ts";
import { formatClock } from "../text/format.ts";
import { text } from "../text/text.ts";
import type { Match } from "./match.ts";
import { LeaveButton } from "./seat-controls.tsx";

/** What the person must know of their link, their seat and the server. It goes on whichever panel is in front. */
export function Notices({ match, offersLeave }: { match: Match; offersLeave?: boolean }): JSX.Element {
  const { link } = match;
  const isDown = polled(() => link.status === "reconnecting");
  const trouble = polled(() => link.trouble);
  const closingIn = polled(() => link.state.closingIn);
  const notice = match.news.notice.value;
  return (
    <div class="notices">
      {isDown && (
        <div class="notice row">
          <p role="alert">
            {text.reconnecting}
            {trouble && <small>{text.endings[trouble]}</small>}
          </p>
          {trouble && offersLeave && <LeaveButton match={match} />}
        </div>
      )}
      {notice && (
        <p class="notice" role="alert">
          {polled(notice.words)}
        </p>
      )}
      {closingIn > 0 && <p class="notice">{text.closingIn(formatClock(closingIn))}</p>}
    </div>
  );
}
