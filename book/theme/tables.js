// A table that is wider than the text becomes a stack of cards, one for each
// row, so that no column is out of sight.
/* exported fitTables */

/** @param {Element} frame */
function labelCells(frame) {
  const headings = frame.querySelectorAll("th");
  for (const cell of frame.querySelectorAll("td")) {
    const heading = headings[cell.cellIndex]?.textContent;
    if (heading) cell.dataset.heading = heading;
  }
}

function fitTables() {
  const frames = [...document.querySelectorAll(".table")];
  frames.forEach(labelCells);
  let fittedWidth = 0;
  const fit = () => {
    for (const frame of frames) frame.classList.remove("stacked");
    const wide = frames.filter((each) => each.scrollWidth > each.clientWidth);
    for (const frame of wide) frame.classList.add("stacked");
    fittedWidth = innerWidth;
  };
  fit();
  // A phone's height changes whenever its address bar slides away.
  addEventListener("resize", () => innerWidth !== fittedWidth && fit());
  for (const frame of frames)
    frame.closest("details")?.addEventListener("toggle", fit);
}
