/** A scenario that cannot be run. The message is for the person who wrote the file. */
export class ScenarioError extends Error {
  override readonly name = "ScenarioError";
}
