// What is too wide scrolls sideways. A phone shows no scroll bar, so an arrow
// stands at each edge that hides something.
/* exported Scroller */

class Scroller {
  constructor() {
    this.viewport = element("div", { class: "viewport" });
    this.element = element(
      "div",
      { class: "scroller" },
      this.viewport,
      this.makeArrow("previous", -1),
      this.makeArrow("next", 1),
    );
    this.viewport.addEventListener("scroll", () => this.markEdges());
  }

  /**
   * @param {"previous" | "next"} icon
   * @param {number} direction
   * @returns {HTMLButtonElement}
   */
  makeArrow(icon, direction) {
    const arrow = iconButton(icon, say(`picture.scroll-${icon}`), () =>
      this.viewport.scrollBy(direction * 0.6 * this.viewport.clientWidth, 0),
    );
    // The keyboard scrolls the viewport itself.
    arrow.tabIndex = -1;
    return arrow;
  }

  markEdges() {
    const { scrollLeft, scrollWidth, clientWidth } = this.viewport;
    const { classList } = this.element;
    classList.toggle("hides-left", scrollLeft > 1);
    classList.toggle("hides-right", scrollLeft + clientWidth < scrollWidth - 1);
  }

  /**
   * Brings a stretch to the middle, unless it is well in view already.
   * @param {{left: number, right: number}} stretch As the window measures it.
   * @param {number} [covered] How much of the left edge is under something.
   */
  reveal({ left, right }, covered = 0) {
    const view = this.viewport.getBoundingClientRect();
    const start = view.left + covered;
    if (left < start || right > view.right)
      this.viewport.scrollLeft += (left + right - start - view.right) / 2;
    this.markEdges();
  }
}
