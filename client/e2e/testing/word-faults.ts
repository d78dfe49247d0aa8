/**
 * Runs in the page. Names the words and controls of the layer in front that are cut off, spill from their box or lie
 * over each other. What a person typed may be cut, and what scrolls may be out of view.
 */
export function wordFaults(scope?: string): string[] {
  const layers = [scope, "dialog[open]", ".sheet", "#app"].map((selector) =>
    [...document.querySelectorAll(selector)].at(-1),
  );
  const root = layers.find(Boolean);
  const faults = new Set<string>();
  const SLACK = 1.5;
  const exceeds = (a, b, low, high) => a[low] < b[low] - SLACK || a[high] > b[high] + SLACK;
  const pieces = [];

  const add = (element, label, { left, right, top, bottom }) => {
    const box = { left, right, top, bottom };
    const holder = element.closest("button, kbd, th, td, li, .panel")?.getBoundingClientRect();
    if (holder && !element.closest("bdi") && exceeds(box, holder, "left", "right"))
      faults.add(`spills: ${label}`);
    for (let outer = element; outer; outer = outer.matches("dialog") ? null : outer.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(outer);
      if (overflowX === "visible" || outer.matches("input, select, canvas, .meter")) continue;
      const edge = outer.getBoundingClientRect();
      const isCut =
        exceeds(box, edge, "left", "right") ||
        (overflowY === "hidden" && box.top < box.bottom && exceeds(box, edge, "top", "bottom"));
      if (isCut && !element.closest("bdi")) faults.add(`cut: ${label}`);
      for (const side of ["left", "top"]) box[side] = Math.max(box[side], edge[side]);
      for (const side of ["right", "bottom"]) box[side] = Math.min(box[side], edge[side]);
    }
    pieces.push({ element, label, box });
  };

  const range = document.createRange();
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const element of root.querySelectorAll("*")) {
    if (!element.checkVisibility({ visibilityProperty: true }) || element.closest(".field-signs")) continue;
    if (element.matches("button, input, select, .minimap, .meter, kbd, .icon, .panel"))
      add(
        element,
        element.ariaLabel ?? (element.textContent || element.getAttribute("class")),
        element.getBoundingClientRect(),
      );
    if (element.placeholder) {
      const { fontSize, fontFamily, paddingLeft } = getComputedStyle(element);
      pen.font = `${fontSize} ${fontFamily}`;
      if (
        pen.measureText(element.placeholder).width >
        element.clientWidth - 2 * Number.parseFloat(paddingLeft)
      )
        faults.add(`cut: ${element.placeholder}`);
    }
    for (const node of element.childNodes) {
      if (!(node instanceof Text) || !node.data.trim()) continue;
      range.selectNode(node);
      // A line's box is taller than its letters.
      for (const { x, y, width, height } of range.getClientRects())
        add(element, node.data, new DOMRect(x, y + height / 5, width, height * 0.6));
    }
  }

  const footerOf = ({ element }) => element.closest(".sheet > footer");
  pieces.forEach((a, index) => {
    for (const b of pieces.slice(index + 1)) {
      const isNested = a.element.closest("button")?.contains(b.element) || a.element.contains(b.element);
      const shared = (low, high) => Math.min(a.box[high], b.box[high]) - Math.max(a.box[low], b.box[low]);
      if (
        !isNested &&
        footerOf(a) === footerOf(b) &&
        shared("left", "right") > SLACK &&
        shared("top", "bottom") > SLACK
      )
        faults.add(`overlaps: ${a.label} / ${b.label}`);
    }
  });
  if (pieces.length === 0) faults.add("empty");
  return [...faults];
}
