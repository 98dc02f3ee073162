// Shows one frame at a time. A task that is in both glides to its new place.
/* exported Stage */

const GLIDE = { duration: 380, easing: "cubic-bezier(.3, 0, .2, 1)" };

/**
 * @param {Element} root
 * @returns {Map<string, SVGGElement>} The tasks, by id.
 */
function tasksIn(root) {
  /** @type {NodeListOf<SVGGElement>} */
  const groups = root.querySelectorAll('g[data-id^="task-"]');
  return new Map([...groups].map((group) => [group.dataset.id ?? "", group]));
}

/**
 * Where a task is seen now, even in mid-glide, in the picture's own units.
 * @param {SVGGElement} group
 * @returns {DOMPoint}
 */
function centreOf(group) {
  const box = group.getBBox();
  return new DOMPoint(
    box.x + box.width / 2,
    box.y + box.height / 2,
  ).matrixTransform(new DOMMatrix(getComputedStyle(group).transform));
}

class Stage extends Picture {
  constructor() {
    super(element("div", { class: "picture frame" }));
    this.describe(say("stepper.frame"));
  }

  /**
   * @override
   * @param {string} svg
   */
  show(svg) {
    const before = new Map(
      [...tasksIn(this.element)].map(([id, group]) => [id, centreOf(group)]),
    );
    const isFirst = !this.svg;
    super.show(svg);
    if (isFirst || matchMedia("(prefers-reduced-motion: reduce)").matches)
      return;
    for (const [id, group] of tasksIn(this.element))
      this.glide(group, before.get(id));
  }

  /**
   * @param {SVGGElement} group
   * @param {DOMPoint | undefined} from
   */
  glide(group, from) {
    if (!from) {
      group.animate({ opacity: [0, 1] }, GLIDE);
      return;
    }
    const to = centreOf(group);
    const [x, y] = [from.x - to.x, from.y - to.y];
    if (Math.hypot(x, y) > 1)
      group.animate(
        { transform: [`translate(${x}px, ${y}px)`, "none"] },
        GLIDE,
      );
  }
}
