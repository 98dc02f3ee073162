// The controls that choose a recording's pool, and a stretch of its steps.
/* exported StretchPicker */

// As in overview.h.
const STEPS_IN_STRETCH = 1000;

/**
 * @typedef {object} StretchRequest As show_stretch takes it. All count from 1.
 * @property {number} [pool]
 * @property {number} [finding]
 * @property {number} [step]
 * @property {string} [from] A time, as it was typed.
 *
 * @typedef {{pool: number, first: number, total: number}} Stretch
 */

class StretchPicker {
  /** @param {(wanted: StretchRequest) => void} choose */
  constructor(choose) {
    /** @type {Stretch} */
    this.shown = { pool: 1, first: 0, total: 0 };
    const goTo = (/** @type {number} */ first) => {
      const last = this.shown.total - STEPS_IN_STRETCH;
      const step = Math.max(0, Math.min(first, last)) + 1;
      choose({ pool: this.shown.pool, step });
    };
    const mover = (/** @type {string} */ key, /** @type {number} */ way) => {
      const made = button(say(key), () => {
        if (made.getAttribute("aria-disabled") !== "true")
          goTo(this.shown.first + way * STEPS_IN_STRETCH);
      });
      return made;
    };
    this.pools = element("select", { "aria-label": say("recording.pool") });
    this.pools.addEventListener("change", () =>
      choose({ pool: this.pools.selectedIndex + 1 }),
    );
    this.earlier = mover("recording.earlier", -1);
    this.later = mover("recording.later", 1);
    this.slider = element("input", {
      type: "range",
      "aria-label": say("recording.slider"),
    });
    this.slider.addEventListener("change", () =>
      goTo(this.slider.valueAsNumber),
    );
    const time = element("input", {
      type: "text",
      placeholder: "1.5s",
      required: "",
      autocapitalize: "off",
    });
    const form = element(
      "form",
      {},
      element("label", {}, say("recording.from"), time),
      element("button", { class: "plain" }, say("recording.go")),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      choose({ pool: this.shown.pool, from: time.value.trim() });
    });
    this.movers = [this.earlier, this.slider, this.later, form];
    this.element = element(
      "div",
      { class: "toolbar stretch-picker" },
      this.pools,
      ...this.movers,
    );
  }

  /** @param {{name: string, steps: number}[]} pools */
  offer(pools) {
    this.pools.replaceChildren();
    // The findings call a pool by its number.
    for (const [index, pool] of pools.entries())
      this.pools.add(
        new Option(`${index + 1}. ${say("recording.pool-steps", pool)}`),
      );
    this.pools.hidden = pools.length < 2;
  }

  /** @param {Stretch} stretch */
  show({ pool, first, total }) {
    this.shown = { pool, first, total };
    const last = total - STEPS_IN_STRETCH;
    this.pools.selectedIndex = pool - 1;
    for (const mover of this.movers) mover.hidden = last <= 0;
    Object.assign(this.slider, { max: last, value: first });
    this.earlier.setAttribute("aria-disabled", String(first === 0));
    this.later.setAttribute("aria-disabled", String(first >= last));
  }
}
