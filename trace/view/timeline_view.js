// A stepper's timeline, with a cursor at the step's time.
/* exported TimelineView */

class TimelineView extends Picture {
  /**
   * @param {string} markup
   * @param {(position: number) => void} onPick Across the width, from 0 to 1.
   */
  constructor(markup, onPick) {
    super(element("div", { class: "picture timeline" }));
    this.cursor = element("div", { class: "cursor" });
    this.onTap = (/** @type {MouseEvent} */ event) => {
      const box = this.cursor.parentElement?.getBoundingClientRect();
      if (!box || event.clientY > box.bottom) this.enlarge();
      else onPick((event.clientX - box.left) / box.width);
    };
    this.show(markup);
  }

  /** @param {Step} step */
  moveTo({ position, time }) {
    this.cursor.style.left = `${position * 100}%`;
    this.describe(say("stepper.timeline", { time }));
    for (const scroller of this.scrollers.values()) this.follow(scroller);
  }

  /**
   * @override
   * @param {Scroller} scroller
   */
  follow(scroller) {
    const drawn = scroller.viewport.firstElementChild;
    if (!drawn || !this.sheet.contains(drawn)) return;
    if (this.cursor.parentElement !== drawn) drawn.append(this.cursor);
    // The cursor itself may still be on its way there.
    const { left, width } = drawn.getBoundingClientRect();
    const x = left + (width * parseFloat(this.cursor.style.left || "0")) / 100;
    const names = drawn.querySelector("[data-regions=names]");
    scroller.reveal({ left: x - 8, right: x + 60 }, names?.clientWidth);
  }
}
