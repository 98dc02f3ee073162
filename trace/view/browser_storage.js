// What the browser keeps for the reader. Readers have work under these names,
// so a name's meaning never changes. A browser may refuse storage to file://,
// or have none left.
/* exported storedText, storeText, recall, remember, forget, storedNames */

const STORAGE_PREFIX = "stpe-";

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @template T
 * @param {() => T} use
 * @returns {T | null} Nothing, if the browser refuses.
 */
function unlessRefused(use) {
  try {
    return use();
  } catch (error) {
    if (error instanceof DOMException) return null;
    throw error;
  }
}

/**
 * @param {string} name
 * @param {Store} store
 * @returns {string | null}
 */
function storedText(name, store = "localStorage") {
  return unlessRefused(() => window[store].getItem(STORAGE_PREFIX + name));
}

/**
 * @param {string} name
 * @param {string} text
 * @param {Store} store
 * @returns {boolean} Whether it is kept.
 */
function storeText(name, text, store = "localStorage") {
  const write = () => window[store].setItem(STORAGE_PREFIX + name, text);
  return unlessRefused(write) !== null;
}

/**
 * @param {string} name
 * @param {Store} [store]
 * @returns {any}
 */
function recall(name, store) {
  return JSON.parse(storedText(name, store) ?? "null");
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Store} [store]
 * @returns {boolean} Whether it is kept.
 */
function remember(name, value, store) {
  return storeText(name, JSON.stringify(value), store);
}

/** @param {string} name */
function forget(name) {
  unlessRefused(() => localStorage.removeItem(STORAGE_PREFIX + name));
}

/** @returns {string[]} */
function storedNames() {
  return (unlessRefused(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(STORAGE_PREFIX))
    .map((key) => key.slice(STORAGE_PREFIX.length));
}
