// A button that opens a list of other buttons. Unlike a select, it does nothing
// until one of them is pressed.
/* exported Menu */

class Menu {
  /** @param {() => HTMLElement[]} listItems Called each time that it opens. */
  constructor(listItems) {
    this.listItems = listItems;
    this.button = button("", () => this.setOpen(this.list.hidden));
    this.list = element("div", { class: "items" });
    this.element = element(
      "div",
      { class: "drop-down" },
      this.button,
      this.list,
    );
    this.setOpen(false);
    this.element.addEventListener("keydown", (event) => this.onKey(event));
    this.list.addEventListener("click", () => this.close());
    for (const type of ["pointerdown", "focusin"])
      document.addEventListener(type, ({ target }) => {
        if (!this.element.contains(/** @type {Node} */ (target)))
          this.setOpen(false);
      });
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    if (isOpen) this.list.replaceChildren(...this.listItems());
    this.list.hidden = !isOpen;
    this.button.setAttribute("aria-expanded", String(isOpen));
  }

  close() {
    this.setOpen(false);
    this.button.focus();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.key === "Escape") return this.close();
    const distance = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!distance) return;
    event.preventDefault();
    if (this.list.hidden) this.setOpen(true);
    const stops = [...this.element.querySelectorAll("button")];
    const at = stops.findIndex((stop) => stop === event.target);
    stops[at + distance]?.focus();
  }
}
