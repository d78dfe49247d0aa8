import "./news.css";
import type { JSX } from "preact";
import { HEADLINE_SECONDS, LINE_SECONDS, type News } from "./news.ts";

export function NewsFeed({ news }: { news: News }): JSX.Element {
  return (
    <div class="feed" role="log" style={{ "--life": `${LINE_SECONDS}s` }}>
      {news.feed.value.map(({ id, team, words }) => (
        <p key={id} data-team={team}>
          {words()}
        </p>
      ))}
    </div>
  );
}

export function Headline({ news }: { news: News }): JSX.Element {
  const headline = news.headline.value;
  return (
    <div class="headline" role="status" style={{ "--life": `${HEADLINE_SECONDS}s` }}>
      {headline && (
        <div key={headline.id} data-team={headline.team} data-fades>
          <h2>{headline.words()}</h2>
          {headline.detail && <p>{headline.detail()}</p>}
        </div>
      )}
    </div>
  );
}
