// Shows a figure with no letter too small to read: whole where it fits, and
// otherwise in regions, of which the wide ones scroll. A tap enlarges it.
/* exported Picture, mountPictures, sentenceOf */

const SMALLEST_LETTER_PIXELS = 10;
// A row of these regions wraps. Any other is one drawing, which scrolls.
const WRAPPING_REGIONS = ["words", "fact", "cell", "card", "key", "dial"];

/**
 * @param {SVGSVGElement} svg
 * @returns {number} The fewest pixels a point at which it can be read.
 */
function leastScale(svg) {
  const sizes = [...svg.querySelectorAll("text")].map((text) =>
    Number(text.getAttribute("font-size")),
  );
  return SMALLEST_LETTER_PIXELS / Math.min(SMALLEST_LETTER_PIXELS, ...sizes);
}

/**
 * @param {{time: string, thread?: string, sentence: string}} step
 * @returns {(Node | string)[]} What a paragraph of class "sentence" holds.
 */
function sentenceOf({ time, thread = "", sentence }) {
  return [
    element("span", { class: "time" }, time),
    " ",
    element("span", {}, element("b", {}, thread), " ", sentence),
  ];
}

class Picture {
  /**
   * @param {HTMLElement} holder Of class "picture". It is emptied.
   * @param {(Node | string)[]} [caption] A frame's sentence, for when it is cut.
   *   Without one, the frame is shown with no caption.
   */
  constructor(holder, caption) {
    this.element = holder;
    this.caption = caption && element("p", { class: "sentence" }, ...caption);
    /** @type {SVGSVGElement | undefined} Whole, and never on the page itself. */
    this.svg = undefined;
    /** @type {Map<string, Scroller>} Each stays scrolled from frame to frame. */
    this.scrollers = new Map();
    this.sheet = element("div", { class: "sheet", role: "img" });
    holder.replaceChildren(
      this.sheet,
      iconButton("enlarge", say("picture.enlarge"), () => this.enlarge()),
    );
    this.sheet.addEventListener("click", (event) => {
      const isOnButton = /** @type {Element} */ (event.target).closest(
        "button",
      );
      if (!isOnButton && getSelection()?.isCollapsed) this.onTap(event);
    });
    // It may start folded away, with no width.
    watchWidth(holder, () => this.layOut());
  }

  /** @param {string} label */
  describe(label) {
    this.sheet.setAttribute("aria-label", label);
  }

  /** @param {string} markup An SVG element. */
  show(markup) {
    const parser = element("template");
    parser.innerHTML = markup;
    this.svg = /** @type {SVGSVGElement} */ (
      document.adoptNode(parser.content.children[0])
    );
    centreWords(this.svg);
    this.layOut();
  }

  /** @returns {number} The width in pixels below which something must scroll. */
  get narrowest() {
    const regions = this.svg?.querySelectorAll(".region:is(.tree, .lists)");
    return Math.max(0, ...[...(regions ?? [])].map((r) => outlineOf(r).width));
  }

  /** @param {number} [room] In pixels. */
  layOut(room = this.sheet.clientWidth) {
    if (!this.svg) return;
    const scale = leastScale(this.svg);
    const fits = room >= this.svg.viewBox.baseVal.width * scale;
    const rows = fits ? [] : cutIntoRegions(this.svg, scale);
    this.element.classList.toggle("cut", rows.length > 0);
    const offsets = new Map(
      [...this.scrollers.values()].map((s) => [s, s.viewport.scrollLeft]),
    );
    if (rows.length === 0) this.sheet.replaceChildren(this.whole(this.svg));
    else this.sheet.replaceChildren(this.caption ?? "", ...this.arrange(rows));
    for (const scroller of this.scrollers.values()) {
      scroller.viewport.scrollLeft = offsets.get(scroller) ?? 0;
      this.follow(scroller);
    }
  }

  /**
   * @param {SVGSVGElement} svg
   * @returns {HTMLElement}
   */
  whole(svg) {
    const { width, height } = svg.viewBox.baseVal;
    const caption = !this.caption && svg.querySelector(".region.caption");
    const top = caption ? outlineOf(caption).height : 0;
    const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
    const box = new DOMRect(0, top, width, height - top);
    return this.scroll("whole", showOnly(copy, box, leastScale(svg)));
  }

  /**
   * @param {HTMLElement[]} rows
   * @returns {HTMLElement[]}
   */
  arrange(rows) {
    const names = rows.find((row) => row.dataset.regions === "names");
    return rows.flatMap((row) => {
      const kind = row.dataset.regions ?? "";
      if (row === names) return [];
      if (WRAPPING_REGIONS.includes(kind)) return [row];
      // The lanes' names stay in view, over the lanes.
      return [this.scroll(kind, ...(names ? [names] : []), row)];
    });
  }

  /**
   * @param {string} kind
   * @param {Element[]} contents
   * @returns {HTMLElement}
   */
  scroll(kind, ...contents) {
    const scroller = this.scrollers.get(kind) ?? new Scroller();
    this.scrollers.set(kind, scroller);
    const style = contents.at(-1)?.getAttribute("style") ?? "";
    scroller.viewport.replaceChildren(
      element("div", { class: "drawn", style }, ...contents),
    );
    return scroller.element;
  }

  /**
   * Scrolls to what the step is about, or else to the head of the heap.
   * @param {Scroller} scroller
   */
  follow(scroller) {
    const subject =
      scroller.viewport.querySelector(".node:is(.tone-focus, .tone-fault)") ??
      scroller.viewport.querySelector(".task, .node.vacancy");
    if (subject) scroller.reveal(subject.getBoundingClientRect());
    else scroller.markEdges();
  }

  /** @type {(event: MouseEvent) => void} */
  onTap = () => this.enlarge();

  /** Over the whole window. There, a tap goes between large and all in view. */
  enlarge() {
    if (!this.svg) return;
    const copy = /** @type {SVGSVGElement} */ (this.svg.cloneNode(true));
    showOnly(copy, copy.viewBox.baseVal, leastScale(copy));
    const viewport = element(
      "div",
      { class: "picture", role: "img", tabindex: "0" },
      copy,
    );
    viewport.setAttribute("aria-label", this.sheet.ariaLabel ?? "");
    const zoom = () => viewport.classList.toggle("all-in-view");
    viewport.addEventListener("click", zoom);
    const dialog = element(
      "dialog",
      { class: "enlarged", "aria-label": say("picture.enlarged") },
      viewport,
      iconButton("enlarge", say("picture.zoom"), zoom),
      iconButton("close", say("picture.close"), () => dialog.close()),
    );
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
  }
}

/** Takes over the figures that the page came with. Paper gets them whole. */
function mountPictures() {
  for (const holder of document.querySelectorAll("div.picture[role=img]")) {
    if (!(holder instanceof HTMLElement)) continue;
    const { time, thread, sentence = "" } = holder.dataset;
    const [markup, label] = [
      holder.innerHTML,
      holder.getAttribute("aria-label"),
    ];
    for (const name of ["role", "tabindex", "aria-label"])
      holder.removeAttribute(name);
    const picture = new Picture(
      holder,
      time ? sentenceOf({ time, thread, sentence }) : undefined,
    );
    picture.describe(label ?? "");
    picture.show(markup);
    addEventListener("beforeprint", () => picture.layOut(Infinity));
    addEventListener("afterprint", () => picture.layOut());
  }
}
