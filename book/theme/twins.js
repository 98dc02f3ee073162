// Puts the JDK's own methods beside each listing, from the reader's src.zip.
/* exported showTwins */

// A method that is far longer than its C starts folded.
const MOST_EXTRA_JAVA_LINES = 25;

/**
 * @param {string} label
 * @returns {HTMLElement[]}
 */
function twinBlocks(label) {
  const member = readersJdk.find(label);
  if (!member) return differenceNote(label);
  const code = element("code", {}, ...javaRows(member));
  const pre = element("pre", { class: "java", tabindex: "0" }, code);
  const copy = navigator.clipboard ? [copyButton(pre)] : [];
  return [
    element("div", { class: "method" }, ...differenceNote(label), pre, ...copy),
  ];
}

class TwinPanel {
  /** @param {HTMLElement} listing */
  constructor(listing) {
    this.listing = listing;
    this.labels = (listing.dataset.twins ?? "").split(";");
    this.cLines = listing.querySelectorAll(".panels .line").length;
    this.element = element("div", { class: "panel twin" });
    listing.querySelector(".panels")?.append(this.element);
    readersJdk.addEventListener("change", () => this.show());
    this.show();
  }

  show() {
    const isKnown = this.labels.every((label) => readersJdk.knows(label));
    this.element.replaceChildren(
      isKnown ? this.methods() : this.askButton("source.ask"),
    );
  }

  /**
   * The panel is made anew behind the dialog, which then has no button to give
   * the focus back to.
   * @param {string} key
   * @returns {HTMLElement}
   */
  askButton(key) {
    return srcZipButton(say(key), () => {
      const fold = this.element.querySelector("details");
      if (fold) fold.open = true;
      /** @type {HTMLElement | null} */
      const first = this.element.querySelector("summary, button");
      first?.focus();
    });
  }

  /** @returns {HTMLElement} Where there is room, it starts open beside the C. */
  methods() {
    const differs = this.labels.some((label) => readersJdk.differenceAt(label));
    const title = say(differs ? "source.yours-differs" : "source.yours-same", {
      version: readersJdk.version,
    });
    const fold = element(
      "details",
      {},
      element("summary", {}, title),
      ...this.labels.flatMap(twinBlocks),
      this.askButton("source.change"),
    );
    const lines = fold.querySelectorAll(".line").length;
    fold.open =
      this.listing.matches(".paired") &&
      lines <= this.cLines + MOST_EXTRA_JAVA_LINES &&
      matchMedia("(min-width: 85rem)").matches;
    return fold;
  }
}

function showTwins() {
  for (const listing of document.querySelectorAll(".listing[data-twins]"))
    new TwinPanel(/** @type {HTMLElement} */ (listing));
}
