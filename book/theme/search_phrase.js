// Finds a phrase in a text, whatever its case, width, spacing and punctuation.
// So Java's siftDown() finds sift_down, and leader线程 finds "leader 线程".
/* exported Phrase, wordsOf */

const NOT_A_LETTER = /[^\p{L}\p{N}]+/gu;
// Passages are lines, and no phrase runs from one into the next.
const BETWEEN_LETTERS = "[^\\p{L}\\p{N}\\n]*";

/**
 * @typedef {object} Match
 * @property {number} start
 * @property {number} end
 * @property {boolean} isWhole It neither starts nor ends inside a word.
 */

/**
 * @param {string} text
 * @returns {string}
 */
function lettersOf(text) {
  return text.normalize("NFKC").toLowerCase().replace(NOT_A_LETTER, "");
}

/**
 * @param {string} text
 * @returns {string[]} Chinese is split by the browser's dictionary.
 */
function wordsOf(text) {
  const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
  return [...segmenter.segment(text.replace(NOT_A_LETTER, " "))]
    .map(({ segment }) => segment.trim())
    .filter(Boolean);
}

/**
 * The humps of a Java name are words, and so is each Chinese character.
 * @param {string} text
 * @param {number} at
 * @returns {boolean}
 */
function isInsideWord(text, at) {
  const around = text.slice(Math.max(0, at - 1), at + 1);
  return /^(?:[A-Za-z][a-z]|[A-Z]{2}|\d\d)$/.test(around);
}

class Phrase {
  /** @param {string} text Not blank. */
  constructor(text) {
    this.text = text.normalize("NFKC").trim();
    this.letters = lettersOf(text);
    // Punctuation counts if there is nothing else, as in C's ->.
    this.pattern = new RegExp(
      [...this.letters].join(BETWEEN_LETTERS) ||
        this.text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"),
      "giu",
    );
  }

  /**
   * @param {string} text
   * @returns {boolean}
   */
  equals(text) {
    return this.letters !== "" && this.letters === lettersOf(text);
  }

  /**
   * @param {string} text
   * @returns {Match[]}
   */
  matchesIn(text) {
    const matches = [];
    this.pattern.lastIndex = 0;
    for (let found; (found = this.pattern.exec(text));) {
      const [start, end] = [found.index, this.pattern.lastIndex];
      const isWhole = !isInsideWord(text, start) && !isInsideWord(text, end);
      // "heap" is not in "the application".
      const isAccident =
        !isWhole && found[0].split(" ").length > this.text.split(" ").length;
      if (!isAccident) matches.push({ start, end, isWhole });
    }
    return matches;
  }

  /**
   * @param {string} text
   * @returns {Match | undefined} The first that is whole, or else the first.
   */
  bestMatchIn(text) {
    const matches = this.matchesIn(text);
    return matches.find(({ isWhole }) => isWhole) ?? matches[0];
  }
}
