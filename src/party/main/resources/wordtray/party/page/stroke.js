// A die is entered only within a target that has its corners cut well back, so a diagonal slips between neighbours.
const REACH = 0.42;
const CORNER_REACH = 0.48;
const STEP = 0.05;

/** @typedef {{x: number, y: number}} Point in cells: the first die's centre is at (0.5, 0.5) */
/** @typedef {{rows: number, columns: number}} Grid */

/**
 * @param {Point} point
 * @param {Grid} grid
 * @returns {number} the die that a point lies in, or -1 off the board
 */
export function dieAt({ x, y }, { rows, columns }) {
  return x < 0 || y < 0 || x >= columns || y >= rows ? -1 : Math.floor(y) * columns + Math.floor(x);
}

/**
 * @param {number} die
 * @param {Grid} grid
 * @returns {Point}
 */
export function centreOf(die, { columns }) {
  return { x: (die % columns) + 0.5, y: Math.floor(die / columns) + 0.5 };
}

/**
 * @param {number} one
 * @param {number} other
 * @param {Grid} grid
 * @returns {number} 1 for dice that touch
 */
export function stepsBetween(one, other, grid) {
  const [from, to] = [centreOf(one, grid), centreOf(other, grid)];
  return Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} steps
 * @returns {Point[]} even steps along a line, without its start
 */
function walk(from, to, steps) {
  return Array.from({ length: steps }, (_, step) => ({
    x: from.x + ((to.x - from.x) * (step + 1)) / steps,
    y: from.y + ((to.y - from.y) * (step + 1)) / steps,
  }));
}

/** @param {Point} point */
function isOnTarget({ x, y }) {
  const [across, down] = [Math.abs((x % 1) - 0.5), Math.abs((y % 1) - 0.5)];
  return Math.max(across, down) <= REACH && across + down <= CORNER_REACH;
}

/** Turns one drag into dice, as the window does. It walks the line between two reports, so speed loses nothing. */
export class Stroke {
  #grid;
  #at;
  #last;

  /**
   * @param {Grid} grid
   * @param {Point} start
   */
  constructor(grid, start) {
    this.#grid = grid;
    this.#at = start;
    this.#last = dieAt(start, grid);
  }

  /**
   * @param {Point} to
   * @returns {number[]} the dice that are entered on the way, in order
   */
  moveTo(to) {
    const entered = [];
    const startsOnLast = dieAt(this.#at, this.#grid) === this.#last;
    for (const point of walk(this.#at, to, Math.ceil(Math.hypot(to.x - this.#at.x, to.y - this.#at.y) / STEP))) {
      const die = dieAt(point, this.#grid);
      if (die >= 0 && die !== this.#last && isOnTarget(point)) {
        entered.push(...(startsOnLast || entered.length > 0 ? this.#lineTo(die) : [die]));
        this.#last = die;
      }
    }
    this.#at = to;
    return entered;
  }

  /**
   * A stroke at a knight's angle runs along the gap between two dice, so the nearer one is taken.
   *
   * @param {number} die
   * @returns {number[]}
   */
  #lineTo(die) {
    const grid = this.#grid;
    const points = walk(centreOf(this.#last, grid), centreOf(die, grid), stepsBetween(this.#last, die, grid));
    return points.map((point) => dieAt(point, grid));
  }
}
