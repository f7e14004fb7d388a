/** @import { Attempt, Word } from './protocol.js' */

/**
 * @typedef {object} Line
 * @property {number} id
 * @property {Attempt} attempt
 * @property {string} text
 * @property {boolean} sent whether the host may have had it before
 * @property {Word[] | null} words its verdict, once that has come
 */
/** @typedef {{round: string, lines: Line[]}} Page */

/**
 * Every attempt of this round, kept until the next. Whatever has no verdict is sent again, and so is any word that a
 * restarted host turns out to lack. The host counts a word once, however often it comes.
 */
export class Journal {
  #kept;

  /** @param {{value: Page, set: (page: Page) => void}} kept */
  constructor(kept) {
    this.#kept = kept;
  }

  /** @param {string} round */
  turnTo(round) {
    if (this.#kept.value.round !== round) {
      this.#kept.set({ round, lines: [] });
    }
  }

  /**
   * @param {Attempt} attempt
   * @param {string} text
   */
  add(attempt, text) {
    this.#lines.push({ id: this.#lines.length, attempt, text, sent: false, words: null });
    this.#save();
  }

  /** The lines that have no verdict, the oldest first. */
  waiting() {
    return this.#lines.filter((line) => !line.words);
  }

  /** @param {Line} line */
  message(line) {
    line.sent = true;
    this.#save();
    return { ...line.attempt, round: this.#kept.value.round, id: line.id };
  }

  /**
   * @param {Line} line
   * @param {Word[]} words
   */
  answer(line, words) {
    line.words = words;
    this.#save();
  }

  /** @param {Word[]} known the words that the host has for this seat */
  reconcile(known) {
    const keys = new Set(known.map((word) => word.key));
    for (const line of this.#lines) {
      if (line.words?.some((word) => word.verdict === 'accepted' && !keys.has(word.key))) {
        line.words = null;
      }
    }
    this.#save();
  }

  get #lines() {
    return this.#kept.value.lines;
  }

  #save() {
    this.#kept.set(this.#kept.value);
  }
}
