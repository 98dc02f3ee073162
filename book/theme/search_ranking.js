// Puts the index's entries in order for a query. filters/search.lua writes the
// index, as a script that fills these two lists.
/* exported rankEntries */

/**
 * @typedef {object} SearchEntry
 * @property {"page" | "section" | "name"} kind A page's text is its opening.
 * @property {string} file
 * @property {string} id
 * @property {string} page The page's title.
 * @property {string} title
 * @property {string} alias A page's number, or a C name's Java twin.
 * @property {string} prose A line for each paragraph, item or row.
 * @property {string} code A line for each listing.
 *
 * @typedef {object} Synonyms A row of the glossary.
 * @property {string[]} names
 * @property {string} url Where the term is explained, or nothing.
 *
 * @typedef {object} Hit
 * @property {SearchEntry} entry
 * @property {number} score
 * @property {Phrase[]} phrases What to mark.
 * @property {string} passage The line of the entry that has them, if any does.
 * @property {boolean} isHeading The heading is the place to open at.
 */

/** @type {SearchEntry[]} */
const searchIndex = [];
/** @type {Synonyms[]} */
const searchSynonyms = [];

// Readers know Java's names, so `take` is the queue's before any helper's.
const SCORES = {
  explainsTerm: 2400,
  isAlias: 2000,
  isTitle: 1000,
  inTitle: 300,
  inProse: 100,
  inCode: 60,
  scattered: 25,
  acrossPage: 0.4,
};
const SYNONYM_WEIGHT = 0.5;
const PART_OF_WORD_WEIGHT = 0.45;
const MOST_REPEATS = 10;

/**
 * @param {Phrase} phrase
 * @param {string} text
 * @param {number} score For one whole match. Each repeat adds a little.
 * @returns {number}
 */
function scoreIn(phrase, text, score) {
  const matches = phrase.matchesIn(text);
  const whole = matches.filter(({ isWhole }) => isWhole).length;
  if (whole) return score + 3 * Math.min(whole, MOST_REPEATS);
  return matches.length ? score * PART_OF_WORD_WEIGHT : 0;
}

/**
 * @param {SearchEntry} entry
 * @param {Phrase} phrase
 * @returns {number}
 */
function scoreOfHeading({ kind, title, alias }, phrase) {
  const method = alias.split(".").pop() ?? "";
  return (
    (phrase.equals(alias) || phrase.equals(method) ? SCORES.isAlias : 0) +
    (phrase.equals(title) ? SCORES.isTitle * (kind === "page" ? 2 : 1) : 0) +
    scoreIn(phrase, title, SCORES.inTitle)
  );
}

/**
 * @param {SearchEntry} entry
 * @param {Phrase[]} phrases
 * @returns {{passage: string, share: number}} The first with the most of them.
 */
function bestPassage({ prose, code }, phrases) {
  let best = { passage: "", share: 0 };
  for (const passage of `${prose}\n${code}`.split("\n")) {
    let share = 0;
    for (const match of phrases.map((phrase) => phrase.bestMatchIn(passage)))
      if (match) share += (match.isWhole ? 1 : 0.5) / phrases.length;
    if (share > best.share) best = { passage, share };
  }
  return best;
}

/**
 * @param {SearchEntry} entry
 * @param {Phrase} phrase
 * @param {Phrase[]} words The phrase's, which may be found apart.
 * @returns {Hit | undefined}
 */
function hitIn(entry, phrase, words) {
  const { kind, page, title, alias, prose, code } = entry;
  const heading = scoreOfHeading(entry, phrase);
  const text = Math.max(
    scoreIn(phrase, kind === "name" ? alias : prose, SCORES.inProse),
    scoreIn(phrase, code, SCORES.inCode),
  );
  const all = [page, title, alias, prose, code].join("\n");
  const isScattered = heading + text === 0;
  if (isScattered && (words.length < 2 || kind === "name")) return undefined;
  if (isScattered && !words.every((word) => word.bestMatchIn(all)))
    return undefined;
  const phrases = isScattered ? words : [phrase];
  const { passage, share } = bestPassage(entry, phrases);
  const inTitle = words.filter((word) => word.bestMatchIn(title)).length;
  return {
    entry,
    score: heading + text || SCORES.scattered * share + inTitle + 1,
    phrases,
    passage,
    isHeading: heading > 0 || kind === "name" || !passage,
  };
}

/**
 * A page that has all the words, though no one section does, opens at the
 * passage with the most of them.
 * @param {SearchEntry[]} sections Of one page.
 * @param {Phrase[]} words
 * @returns {Hit[]} One or none.
 */
function hitAcross(sections, words) {
  const all = sections
    .flatMap(({ title, prose, code }) => [title, prose, code])
    .join("\n");
  if (!words.every((word) => word.bestMatchIn(all))) return [];
  const [{ entry, passage, share }] = sections
    .map((entry) => ({ entry, ...bestPassage(entry, words) }))
    .sort((a, b) => b.share - a.share);
  const score = SCORES.acrossPage * share;
  return [{ entry, score, phrases: words, passage, isHeading: !passage }];
}

/**
 * @param {Hit[]} hits
 * @param {Phrase[]} words
 * @returns {Hit[]} In the pages that have none of those.
 */
function hitsAcrossPages(hits, words) {
  const files = new Set(searchIndex.map(({ file }) => file));
  for (const { entry } of hits) files.delete(entry.file);
  return [...files].flatMap((file) =>
    hitAcross(
      searchIndex.filter(
        (entry) => entry.file === file && entry.kind !== "name",
      ),
      words,
    ),
  );
}

/**
 * An input method offers 第六章 before 第6章.
 * @param {string} query
 * @returns {string}
 */
function withChapterInDigits(query) {
  return query.replace(
    /第(?=[^章])(十?)([一二三四五六七八九]?)章/,
    (_, ten, unit) =>
      `第${(ten ? 10 : 0) + "〇一二三四五六七八九".indexOf(unit)}章`,
  );
}

/**
 * The longest of the glossary's names that the query holds.
 * @param {Phrase} query
 * @returns {{term: Synonyms, match: Match} | undefined}
 */
function termIn(query) {
  return searchSynonyms
    .flatMap((term) =>
      term.names
        .filter((name) => query.letters.includes(lettersOf(name)))
        .flatMap((name) => new Phrase(name).matchesIn(query.text))
        .filter(({ isWhole }) => isWhole)
        .map((match) => ({ term, match, length: match.end - match.start })),
    )
    .sort((a, b) => b.length - a.length)[0];
}

/**
 * @param {string} typed Not blank.
 * @returns {Hit[]} The best first, and otherwise in the book's order.
 */
function rankEntries(typed) {
  const query = new Phrase(withChapterInDigits(typed));
  const { term, match } = termIn(query) ?? {};
  const rewordings = (term?.names ?? []).map(
    (name) =>
      `${query.text.slice(0, match?.start)} ${name} ${query.text.slice(match?.end)}`,
  );
  const wordings = [query.text, ...rewordings].map((text, index) => ({
    phrase: new Phrase(text),
    words: wordsOf(text).map((word) => new Phrase(word)),
    weight: index ? SYNONYM_WEIGHT : 1,
  }));
  const explainedAt = term?.names.some((name) => query.equals(name))
    ? term.url
    : "";
  const byScore = (/** @type {Hit} */ a, /** @type {Hit} */ b) =>
    b.score - a.score;
  const found = searchIndex.flatMap((entry) => {
    const hits = wordings.flatMap(({ phrase, words, weight }) => {
      const hit = hitIn(entry, phrase, words);
      return hit ? [{ ...hit, score: hit.score * weight }] : [];
    });
    const [best] = hits.sort(byScore);
    if (urlOfEntry(entry) !== explainedAt) return best ?? [];
    const { score = 0, phrases = [query], passage = "" } = best ?? {};
    const raised = score + SCORES.explainsTerm;
    return { entry, score: raised, phrases, passage, isHeading: true };
  });
  const [{ words }] = wordings;
  if (words.length > 1) found.push(...hitsAcrossPages(found, words));
  return found.sort(byScore);
}

/**
 * @param {SearchEntry} entry
 * @returns {string}
 */
function urlOfEntry({ kind, file, id }) {
  return kind === "page" ? file : `${file}#${id}`;
}
