// What every script on a page needs: its words, and a way to make elements.
// The scripts are classic ones, joined in order, since file:// bars modules.
/* exported say, element, iconButton, textButton, setIcon, readData, watchWidth */
"use strict";

/**
 * The JSON in a script element.
 * @param {Element | null} script
 * @returns {any}
 */
function readData(script) {
  return JSON.parse(script?.textContent ?? "null");
}

/** @type {Record<string, string> | undefined} */
let catalogue;

/**
 * A message from the catalogue, with its blanks filled.
 * @param {string} key
 * @param {Record<string, string | number>} [blanks]
 * @returns {string}
 */
function say(key, blanks = {}) {
  catalogue ??= readData(document.querySelector("script.words"));
  const wording = catalogue?.[key];
  if (wording === undefined) throw new Error(`The catalogue lacks ${key}`);
  return wording.replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));
}

/**
 * A child that is a string stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * Acts once an element has a width, and whenever that changes.
 * @param {Element} watched
 * @param {() => void} act It may change the element's height.
 */
function watchWidth(watched, act) {
  let width = 0;
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === width) return;
    width = contentRect.width;
    requestAnimationFrame(act);
  }).observe(watched);
}

const ICONS = {
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14M15 5v14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  done: "M5 13l5 5L20 7",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L21 21",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  menu: "M4 7h16M4 12h16M4 17h16",
  enlarge: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "M6 6l12 12M18 6L6 18",
};

/**
 * @param {HTMLElement} button
 * @param {keyof ICONS} icon
 * @param {string} label
 */
function setIcon(button, icon, label) {
  button.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[icon]}"/></svg>`;
  button.title = label;
  button.setAttribute("aria-label", label);
}

/**
 * @param {keyof ICONS} icon
 * @param {string} label
 * @param {() => void} act
 * @returns {HTMLButtonElement}
 */
function iconButton(icon, label, act) {
  const button = element("button", { type: "button", class: `icon ${icon}` });
  setIcon(button, icon, label);
  button.addEventListener("click", act);
  return button;
}

/**
 * A button that looks like a link.
 * @param {string} label
 * @param {() => void} act
 * @returns {HTMLButtonElement}
 */
function textButton(label, act) {
  const button = element("button", { type: "button", class: "text" }, label);
  button.addEventListener("click", act);
  return button;
}
