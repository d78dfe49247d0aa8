/** Has the browser save what is at an address. */
export function save(url: string, name: string): void {
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
}

/** Has the browser save some JSON as a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  save(href, name);
  URL.revokeObjectURL(href);
}
