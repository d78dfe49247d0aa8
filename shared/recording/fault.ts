/** Why a file cannot be played. */
export type Fault = "notOurs" | "newer" | "truncated" | "damaged" | "tooLarge";

const EXPLANATIONS: Record<Fault, string> = {
  notOurs: "is not a Nexusfall recording",
  newer: "was recorded by a newer version of Nexusfall",
  truncated: "is truncated",
  damaged: "is damaged",
  tooLarge: "is too large",
};

/** Its message follows the file's name. */
export class RecordingError extends Error {
  constructor(
    readonly fault: Fault,
    detail: string,
  ) {
    super(`${EXPLANATIONS[fault]}: ${detail}`);
  }
}
