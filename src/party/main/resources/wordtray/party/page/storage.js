/**
 * A value that outlasts a reload. A browser that blocks storage still plays, until the page is reloaded.
 *
 * @template T
 */
export class Kept {
  #key;

  /**
   * @param {string} key
   * @param {T} usual
   */
  constructor(key, usual) {
    this.#key = `wordtray.${key}`;
    /** @type {T} */
    this.value = usual;
    try {
      this.value = JSON.parse(localStorage.getItem(this.#key) ?? 'null') ?? usual;
    } catch {
      // The usual value stands.
    }
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // It is still kept in memory.
    }
  }
}
