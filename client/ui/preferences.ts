type Preference =
  | "name"
  | "class"
  | "shake"
  | "flashes"
  | "language"
  | "volume"
  | "setup"
  | "learned"
  | "lab"
  | "player"
  | "playing";

/** Stands in for the browser's storage where the user has blocked it. */
const thisVisit = new Map<Preference, string>();

export function recall(preference: Preference): string | null {
  try {
    return localStorage.getItem(`nexusfall.${preference}`);
  } catch {
    return thisVisit.get(preference) ?? null;
  }
}

export function remember(preference: Preference, value: string): void {
  try {
    localStorage.setItem(`nexusfall.${preference}`, value);
  } catch {
    thisVisit.set(preference, value);
  }
}
