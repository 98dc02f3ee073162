// What follows the # in the playground's address. People keep and share these,
// so version 1 must mean the same for ever. The scenarios appendix has it.
/* exported readAddress, addressOf, LONGEST_ADDRESS */

const ADDRESS_VERSION = "1";
// Some browsers take no more.
const LONGEST_ADDRESS = 1_000_000;

/**
 * @typedef {object} Place
 * @property {string} [scenario]
 * @property {string} [replay] A token of the explorer's.
 * @property {string} [tab] "java" or "recording".
 * @property {string} [level]
 * @property {string} [moves] The level's so far, a Turn's path, with spaces.
 * @property {string} [code] "correct", to try those moves without the bug.
 */

/**
 * @param {string} address
 * @returns {Place | undefined} Nothing, if its version is not known.
 */
function readAddress(address) {
  const fields = Object.fromEntries(new URLSearchParams(address.slice(1)));
  const { v = ADDRESS_VERSION, ...place } = fields;
  return v === ADDRESS_VERSION ? place : undefined;
}

/**
 * @param {Place} place
 * @returns {string}
 */
function addressOf(place) {
  const fields = new URLSearchParams({ v: ADDRESS_VERSION });
  for (const [name, value] of Object.entries(place))
    if (value !== undefined) fields.set(name, value);
  return `#${fields}`;
}
