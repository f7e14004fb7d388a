import { stepsBetween } from './stroke.js';
/** @import { Grid } from './stroke.js' */

/** The path that a player is making, by dragging and tapping in any mix. Whether it is a word is for the host. */
export class WordPath {
  /** @type {number[]} */
  dice = [];
  /** @type {'up' | 'pressed' | 'pressed-last' | 'dragged'} */
  #pointer = 'up';
  #grid;
  #faces;

  /**
   * @param {Grid} grid
   * @param {string[]} faces
   */
  constructor(grid, faces) {
    this.#grid = grid;
    this.#faces = faces;
  }

  get text() {
    return this.dice.map((die) => this.#faces[die]).join('');
  }

  /** @param {number} die it is added, or gone back to, or starts another word */
  press(die) {
    if (this.#faces[die]) {
      this.#pointer = this.dice.at(-1) === die ? 'pressed-last' : 'pressed';
      const earlier = this.dice.indexOf(die);
      this.dice = earlier >= 0 ? this.dice.slice(0, earlier + 1) : [...(this.#canReach(die) ? this.dice : []), die];
    }
  }

  /** @param {number} die going back to the one before takes the last away */
  dragTo(die) {
    const back = this.dice.at(-2) === die;
    if (this.#pointer !== 'up' && this.#faces[die] && (back || this.#canReach(die))) {
      this.dice = back ? this.dice.slice(0, -1) : [...this.dice, die];
      this.#pointer = 'dragged';
    }
  }

  /** @returns {boolean} whether the word is finished. Ending on a single die is how a player changes their mind. */
  release() {
    const ends = this.#pointer === 'dragged' || this.#pointer === 'pressed-last';
    this.#pointer = 'up';
    if (ends && this.dice.length < 2) {
      this.clear();
    }
    return ends && this.dice.length > 1;
  }

  clear() {
    this.#pointer = 'up';
    this.dice = [];
  }

  /** @param {number} die */
  #canReach(die) {
    const last = this.dice.at(-1);
    return last !== undefined && stepsBetween(last, die, this.#grid) === 1 && !this.dice.includes(die);
  }
}
