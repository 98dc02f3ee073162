// The comforts of a page. It can all be read without them.

const root = document.documentElement;

// A browser may refuse storage to file://. A choice then lasts for one page.
const preferences = {
  /**
   * @param {string} name
   * @returns {string | null}
   */
  get(name) {
    try {
      return localStorage.getItem(`stpe-${name}`);
    } catch {
      return null;
    }
  },
  /**
   * @param {string} name
   * @param {string} value
   */
  set(name, value) {
    root.dataset[name] = value;
    try {
      localStorage.setItem(`stpe-${name}`, value);
    } catch {
      return;
    }
  },
};

function switchTheme() {
  const isDark = getComputedStyle(root).colorScheme.includes("dark");
  preferences.set("theme", isDark ? "light" : "dark");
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
 * @param {Element} heading
 * @returns {boolean}
 */
function isPassed(heading) {
  return heading.getBoundingClientRect().top < innerHeight / 3;
}

/** Marks, in the contents, the section that is being read. */
function followSections() {
  const links = [...document.querySelectorAll(".sidebar li li a")];
  const headings = [...document.querySelectorAll("main > h2")];
  const update = () => {
    const passed = headings.filter(isPassed);
    links.forEach((link, index) =>
      link.classList.toggle("reading", index === passed.length - 1),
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
  const headings = [...document.querySelectorAll("main > :is(h2, h3)")];
  const update = () => {
    const passed = headings.filter(isPassed).pop();
    // The playground has no sections, and keeps its scenario in the address.
    link.hash = headings.length ? (passed?.id ?? "") : location.hash;
  };
  for (const event of ["pointerdown", "focus", "click"])
    link.addEventListener(event, update);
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

/** Where there is room, the Java starts open beside the C. */
function openTwins() {
  for (const listing of document.querySelectorAll(".listing.paired")) {
    const twin = listing.querySelector("details");
    if (twin && matchMedia("(min-width: 85rem)").matches) twin.open = true;
  }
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
root.dataset.theme = preferences.get("theme") ?? "";

document.addEventListener("DOMContentLoaded", () => {
  document
    .querySelector(".bar")
    ?.append(
      new Search().button,
      iconButton("theme", say("page.theme"), switchTheme),
    );
  makeMenu();
  linkHeadings();
  addCopyButtons();
  openTwins();
  fitTables();
  mountSteppers();
  for (const still of document.querySelectorAll(".still > .picture"))
    cutFrame(still, { keepCaption: true });
  followSections();
  keepPlaceInSwitch();
  unfoldAnswersForPrint();
});
