import "./grade-badge.css";
import type { JSX } from "preact";
import { text } from "../text/text.ts";
import type { Grade } from "./match-record.ts";

export function GradeBadge({ grade }: { grade: Grade }): JSX.Element {
  return (
    <b class="grade" data-grade={grade} role="img" aria-label={text.records.grade(grade)}>
      {grade}
    </b>
  );
}
