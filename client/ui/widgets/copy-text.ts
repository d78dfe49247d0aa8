/** Says whether it worked. Unlike `navigator.clipboard`, this does on a plain HTTP page, as on a home network. */
export function copyText(content: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: content, readOnly: true });
  Object.assign(field.style, { position: "fixed", opacity: "0" });
  // All that is outside a modal dialog is inert.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}
