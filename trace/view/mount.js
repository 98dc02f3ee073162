// Brings to life the runs that a page carries, and keeps the reader's place.
/* exported mountSteppers, keepPlace, unpackPicture */

/**
 * @param {{parts: string[], pictures: number[][]}} packed See pictures.h.
 * @param {number} number
 * @returns {string}
 */
function unpackPicture({ parts, pictures }, number) {
  const pairs = pictures[number];
  let svg = "";
  for (let at = 0; at < pairs.length; at += 2)
    svg += parts.slice(pairs[at], pairs[at] + pairs[at + 1]).join("");
  return svg;
}

/** @type {Set<string>} The names that keepPlace has been given on this visit. */
const placesKept = new Set();

/** @returns {boolean} Whether the page was reloaded, or reached by Back. */
function isReturnVisit() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return visit?.type === "reload" || visit?.type === "back_forward";
}

/**
 * Has a stepper's step and filter outlast a reload. Call it before goTo.
 * @param {Stepper} stepper
 * @param {string} name Tells it from the page's others.
 */
function keepPlace(stepper, name) {
  const key = `stepper ${location.pathname} ${name}`;
  const fold = stepper.element.closest("details");
  const isFirst = !placesKept.has(name);
  placesKept.add(name);
  const save = () =>
    remember(key, { ...stepper.bookmark, open: fold?.open }, "sessionStorage");
  const kept = recall(key, "sessionStorage");
  if (kept && isFirst && isReturnVisit()) {
    stepper.bookmark = kept;
    if (fold && kept.open) fold.open = true;
  }
  save();
  stepper.element.addEventListener("step", save);
  fold?.addEventListener("toggle", save);
}

/**
 * Puts a stepper in place of each run that the page carries. Of its pictures,
 * the first is the timeline and the rest are the frames. The page's other
 * figures are taken over too.
 * @returns {Stepper[]}
 */
function mountSteppers() {
  mountPictures();
  const files = [...document.querySelectorAll("script.stepper-sources")];
  const sources = Object.assign({}, ...files.map(readData));
  const runs = [...document.querySelectorAll("script.stepper-run")];
  return runs.map((script, number) => {
    const { steps, findings, drawn, start = 0, show } = readData(script);
    const frame = async (/** @type {number} */ index) =>
      unpackPicture(drawn, index + 1);
    const stepper = new Stepper(
      { steps, frame, timeline: unpackPicture(drawn, 0), sources, findings },
      show,
    );
    script.replaceWith(stepper.element);
    stepper.current = start;
    keepPlace(stepper, String(number));
    stepper.goTo(stepper.current);
    return stepper;
  });
}
