type Preference =
  | "name"
  | "class"
  | "shake"
  | "flashes"
  | "autoAim"
  | "keys"
  | "muted"
  | "language"
  | "volume"
  | "music"
  | "setup"
  | "learned"
  | "lab"
  | "player"
  | "playing";

/** Stands in for the browser's storage where that is blocked or full. */
const thisVisit = new Map<Preference, string>();

export function recall(preference: Preference): string | null {
  try {
    return thisVisit.get(preference) ?? localStorage.getItem(`nexusfall.${preference}`);
  } catch {
    return thisVisit.get(preference) ?? null;
  }
}

export function remember(preference: Preference, value: string): void {
  try {
    localStorage.setItem(`nexusfall.${preference}`, value);
    thisVisit.delete(preference);
  } catch {
    thisVisit.set(preference, value);
  }
}
