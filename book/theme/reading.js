// The comforts of a page. It can all be read without them.

const root = document.documentElement;

function switchTheme() {
  const isDark = getComputedStyle(root).colorScheme.includes("dark");
  root.dataset.theme = isDark ? "light" : "dark";
  storeText("theme", root.dataset.theme);
}

/** On a narrow screen the contents slide in over the text. */
function makeMenu() {
  const sidebar = /** @type {HTMLElement} */ (
    document.querySelector(".sidebar")
  );
  /** @type {HTMLElement | null} */
  const current = sidebar.querySelector("[aria-current]");
  const setOpen = (/** @type {boolean} */ open) => {
    root.classList.toggle("menu-open", open);
    button.setAttribute("aria-expanded", String(open));
    if (open) (current ?? sidebar.querySelector("a"))?.focus();
  };
  const button = iconButton("menu", say("page.contents"), () =>
    setOpen(!root.classList.contains("menu-open")),
  );
  setOpen(false);
  document.querySelector("a.menu")?.replaceWith(button);
  document.addEventListener("click", (event) => {
    if (event.target !== button) setOpen(false);
  });
  sidebar.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    setOpen(false);
    button.focus();
  });
  sidebar.scrollTop = (current?.offsetTop ?? 0) - sidebar.clientHeight / 2;
}

/**
 * The heading that was last jumped to, or else the first near the window's top,
 * or else the last above it. The next may be near too, if a section is short.
 * @param {Element[]} headings
 * @returns {Element | undefined}
 */
function headingBeingRead(headings) {
  const barBottom = document.querySelector(".bar")?.clientHeight ?? 0;
  const topOf = (/** @type {Element} */ heading) =>
    heading.getBoundingClientRect().top;
  const below = headings.filter((heading) => topOf(heading) >= barBottom);
  // At the page's end, a jump cannot bring its heading to the top.
  const isAtEnd = scrollY + innerHeight >= root.scrollHeight - 1;
  const target = below.find((heading) => heading.matches(":target"));
  if (isAtEnd && target) return target;
  if (below[0] && topOf(below[0]) < innerHeight / 3) return below[0];
  return headings[headings.length - below.length - 1];
}

/** Marks, in the contents, the section that is being read. */
function followSections() {
  const links = [...document.querySelectorAll(".sidebar li li a")];
  const headings = [...document.querySelectorAll("main > :is(h1, h2)")];
  const update = () => {
    const current = headingBeingRead(headings);
    links.forEach((link, index) =>
      link.classList.toggle("reading", headings[index + 1] === current),
    );
  };
  addEventListener("scroll", update, { passive: true });
  update();
}

/** The other edition opens at the section that is being read. */
function keepPlaceInSwitch() {
  /** @type {HTMLAnchorElement | null} */
  const link = document.querySelector("a.edition");
  if (!link) return;
  const headings = [...document.querySelectorAll("main > :is(h1, h2, h3)")];
  const update = () => {
    const current = headingBeingRead(headings);
    // A page for practice keeps what it shows in its address.
    if (document.body.matches(".practice")) link.hash = location.hash;
    else link.hash = current?.matches("h2, h3") ? current.id : "";
  };
  for (const event of ["pointerdown", "focus", "click"])
    link.addEventListener(event, update);
}

/** As a plain link it would replace what the playground keeps in the address. */
function skipWithoutAddress() {
  document.querySelector("a.skip")?.addEventListener("click", (event) => {
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    event.preventDefault();
    main.tabIndex = -1;
    main.focus();
    // Or a click in the text would bring the next Tab back to its start.
    main.onblur = () => main.removeAttribute("tabindex");
  });
}

function linkHeadings() {
  for (const heading of document.querySelectorAll("main > :is(h2, h3)"))
    heading.append(
      element("a", {
        class: "anchor",
        href: `#${heading.id}`,
        "aria-label": say("page.section-link"),
      }),
    );
}

/**
 * @param {Element} source
 * @returns {HTMLButtonElement}
 */
function copyButton(source) {
  const button = iconButton("copy", say("page.copy"), async () => {
    await navigator.clipboard.writeText(source.textContent ?? "");
    setIcon(button, "done", say("page.copied"));
    setTimeout(() => setIcon(button, "copy", say("page.copy")), 1500);
  });
  return button;
}

function addCopyButtons() {
  // A page that is served by plain http has no clipboard.
  if (!navigator.clipboard) return;
  for (const source of document.querySelectorAll(
    "code.command, :is(.listing, .typed) pre",
  ))
    source.after(copyButton(source));
}

/** Paper cannot unfold an answer. */
function unfoldAnswersForPrint() {
  /** @type {HTMLDetailsElement[]} */
  let folded = [];
  addEventListener("beforeprint", () => {
    folded = [...document.querySelectorAll("details")].filter((details) =>
      details.matches(".answer > :not([open])"),
    );
    for (const details of folded) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of folded) details.open = false;
  });
}

// This much runs before the page is drawn, so that nothing flashes.
root.classList.add("scripted");
root.dataset.theme = storedText("theme") ?? "";

document.addEventListener("DOMContentLoaded", () => {
  document
    .querySelector(".bar")
    ?.append(
      new Search().button,
      iconButton("theme", say("page.theme"), switchTheme),
    );
  makeMenu();
  skipWithoutAddress();
  linkHeadings();
  addCopyButtons();
  showTwins();
  fitTables();
  mountSteppers();
  shareReadersJdk();
  followSections();
  keepPlaceInSwitch();
  followSearchLinks();
  unfoldAnswersForPrint();
});
