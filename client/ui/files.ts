/** Safari reads a file some time after the click, and says nothing when it has. */
const KEPT_FOR_SAVING_MS = 60_000;

/** Has the browser save what is at an address. */
export function saveAddress(url: string, name: string): void {
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
}

export function saveFile(file: File): void {
  const url = URL.createObjectURL(file);
  saveAddress(url, file.name);
  setTimeout(() => URL.revokeObjectURL(url), KEPT_FOR_SAVING_MS);
}

export function saveJson(name: string, json: string): void {
  saveFile(new File([json], name, { type: "application/json" }));
}

/** Takes a file that is dropped anywhere on the page, which the browser would otherwise leave the page for. */
export function onFileDropped(onFile: (file: File) => void, signal: AbortSignal): void {
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) onFile(file);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", drop, { signal });
}
