import type { JSX } from "preact";

interface LegendProps<Key extends string> {
  titles: Record<Key, string>;
  colours: Record<NoInfer<Key>, string>;
  /** All of them when left out. */
  keys?: NoInfer<Key>[];
  current?: string;
}

/** Each word beside a dot of its colour. */
export function Legend<Key extends string>({
  titles,
  colours,
  keys,
  current,
}: LegendProps<Key>): JSX.Element {
  return (
    <ul class="lab-legend">
      {(keys ?? (Object.keys(titles) as Key[])).map((key) => (
        <li key={key} style={{ "--colour": colours[key] }} aria-current={key === current}>
          {titles[key]}
        </li>
      ))}
    </ul>
  );
}
