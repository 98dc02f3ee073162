// Finds a phrase in a text, whatever its case, width, spacing and punctuation.
// So Java's siftDown() finds sift_down, and leader线程 finds "leader 线程".
/* exported Phrase, wordsOf */

// Spaces, punctuation and symbols: ASCII's, Latin-1's, the general ones, Chinese
// and full-width. A pattern with \P{L} between its letters is slow to compile.
// A line break is not among them, so no phrase runs into the next passage.
const GAP =
  "[\\t -/:-@[-`{-~\u00a0-\u00b4\u00b6-\u00bf×÷\u2000-\u2bff\u3000-\u3004\u3008-\u303f\uff01-\uff0f\uff1a-\uff20]";
const GAPS = new RegExp(`${GAP}+`, "g");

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
function inHalfWidth(text) {
  return text.replace(/[\u3000\uff00-\uffef]/g, (wide) =>
    wide.normalize("NFKC"),
  );
}

/**
 * @param {string} text
 * @returns {string}
 */
function lettersOf(text) {
  return inHalfWidth(text).toLowerCase().replace(GAPS, "");
}

/**
 * @param {string} text
 * @returns {string[]} Chinese is split by the browser's dictionary.
 */
function wordsOf(text) {
  const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
  return [...segmenter.segment(text.replace(GAPS, " "))]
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
    this.text = inHalfWidth(text).trim();
    this.letters = lettersOf(text);
    // Punctuation counts if there is nothing else, as in C's ->.
    this.pattern = new RegExp(
      [...this.letters].join(`${GAP}*`) ||
        this.text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"),
      "gi",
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
