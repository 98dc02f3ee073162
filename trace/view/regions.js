// Cuts a figure into the regions that draw/canvas.h marks in it, so that a
// narrow page can lay them out anew and still keep their letters large.
/* exported outlineOf, cutIntoRegions, showOnly, centreWords */

// These hold only words, which the page can set and wrap by itself.
const WORD_REGIONS = ["words", "fact"];
// Heavy outlines stand a little outside their region.
const OVERHANG = 2;
const ASIDE_PADDING = 8;
// These stand edge to edge, or are measured across.
const EXACT_REGIONS = ["cell", "lanes", "names"];

/**
 * @typedef {object} Region
 * @property {string[]} classes Its kind comes first.
 * @property {DOMRect} box
 * @property {Element[]} groups
 */

/**
 * The box around a shape. Unlike getBBox, this works while it is folded away.
 * @param {Element} group
 * @returns {DOMRect} In Graphviz's terms: y runs from minus the height to zero.
 */
function outlineOf(group) {
  const outline = group.querySelector("polygon, path");
  const points = outline?.getAttribute("points") ?? outline?.getAttribute("d");
  const numbers = (points?.match(/-?[\d.]+/g) ?? []).map(Number);
  const [xs, ys] = [0, 1].map((axis) =>
    numbers.filter((_, index) => index % 2 === axis),
  );
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return new DOMRect(x, y, Math.max(...xs) - x, Math.max(...ys) - y);
}

/**
 * Graphviz centres a line, or sets it flush right, by its own guess at the
 * width. That is wrong for any other font, and in the browser, where it has no
 * fonts, for all Chinese.
 * @param {Element} svg
 */
function centreWords(svg) {
  for (const shape of svg.querySelectorAll(".centred")) {
    const { x, width } = outlineOf(shape);
    for (const line of shape.querySelectorAll("text")) {
      line.setAttribute("text-anchor", "middle");
      line.setAttribute("x", String(x + width / 2));
    }
  }
  for (const shape of svg.querySelectorAll(".with-aside")) {
    const aside = shape.querySelectorAll("text")[1];
    aside?.setAttribute("text-anchor", "end");
    aside?.setAttribute("x", String(outlineOf(shape).right - ASIDE_PADDING));
  }
}

/**
 * @param {SVGSVGElement} svg
 * @returns {Region[]}
 */
function regionsOf(svg) {
  /** @type {Region[]} */
  const regions = [];
  for (const group of svg.querySelectorAll(".graph > g")) {
    if (group.matches(".region")) {
      const classes = [...group.classList].slice(2); // After "node region".
      regions.push({ classes, box: outlineOf(group), groups: [] });
    } else {
      regions.at(-1)?.groups.push(group);
    }
  }
  return regions;
}

/**
 * Has a drawing show one part of itself, at `scale` pixels a point or more.
 * @param {SVGSVGElement} svg
 * @param {DOMRect} box
 * @param {number} scale
 * @returns {SVGSVGElement}
 */
function showOnly(svg, { x, y, width, height }, scale) {
  svg.setAttribute("viewBox", [x, y, width, height].join(" "));
  svg.removeAttribute("height");
  svg.style.setProperty("--width", String(width * scale));
  return svg;
}

/**
 * @param {Region} region
 * @returns {HTMLElement}
 */
function setWords({ classes, groups }) {
  const spans = groups.map((group) =>
    element(
      "span",
      { class: group.getAttribute("class")?.match(/tone-\w+/)?.[0] ?? "" },
      `${group.textContent?.trim()} `,
    ),
  );
  return element("span", { class: classes.slice(1).join(" ") }, ...spans);
}

/**
 * @param {Region} region
 * @param {SVGSVGElement} whole
 * @param {number} scale
 * @returns {SVGSVGElement}
 */
function drawRegion({ classes, box, groups }, whole, scale) {
  const svg = /** @type {SVGSVGElement} */ (whole.cloneNode());
  svg.append(...groups.map((group) => group.cloneNode(true)));
  const extra = EXACT_REGIONS.includes(classes[0]) ? 0 : OVERHANG;
  const { x, y, width, height } = box;
  return showOnly(
    svg,
    new DOMRect(x - extra, y - extra, width + 2 * extra, height + 2 * extra),
    scale,
  );
}

/**
 * Neighbouring regions of one kind make a row. A frame's caption is left out:
 * the page has the sentence, which it can wrap.
 * @param {SVGSVGElement} svg
 * @param {number} scale
 * @returns {HTMLElement[]} The rows, or none for a figure with no regions.
 */
function cutIntoRegions(svg, scale) {
  /** @type {Region[][]} */
  const rows = [];
  for (const region of regionsOf(svg)) {
    const row = rows.at(-1);
    if (row?.[0].classes[0] === region.classes[0]) row.push(region);
    else if (region.classes[0] !== "caption") rows.push([region]);
  }
  return rows.map((row) => {
    const [kind] = row[0].classes;
    const parts = WORD_REGIONS.includes(kind)
      ? row.map(setWords)
      : row
          .sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x)
          .map((region) => drawRegion(region, svg, scale));
    const style = parts[0].getAttribute("style") ?? "";
    return element("div", { "data-regions": kind, style }, ...parts);
  });
}
