import { make } from './dom.js';
import { centreOf } from './stroke.js';
/** @import { Tray as TrayMessage } from './protocol.js' */
/** @import { Texts } from './texts.js' */

const SVG = 'http://www.w3.org/2000/svg';

/** Draws a tray of dice, and a path through them. */
export class Tray {
  grid = { rows: 1, columns: 1 };
  /** @type {HTMLButtonElement[]} */
  dice = [];
  #area = make('div', 'dice');
  #drawing = document.createElementNS(SVG, 'svg');
  #line = document.createElementNS(SVG, 'polyline');
  #texts;

  /**
   * @param {HTMLElement} element
   * @param {Texts} texts
   */
  constructor(element, texts) {
    this.element = element;
    this.#texts = texts;
    this.#drawing.append(this.#line);
    this.#drawing.setAttribute('aria-hidden', 'true');
    this.#drawing.setAttribute('preserveAspectRatio', 'none');
    element.append(this.#area);
    element.addEventListener('animationend', (event) => {
      if (event.target instanceof Element) {
        event.target.classList.remove('accepted', 'rejected');
        element.classList.remove('landing');
      }
    });
  }

  /** @param {TrayMessage} tray dice that are there already are kept, so the keyboard's focus stays on its own */
  show({ columns, faces }) {
    this.grid = { rows: faces.length / columns, columns };
    if (this.dice.length !== faces.length) {
      this.dice = faces.map(() => Object.assign(make('button', 'die'), { type: 'button', tabIndex: -1 }));
      this.#area.replaceChildren(...this.dice, this.#drawing);
    }
    this.element.style.setProperty('--rows', String(this.grid.rows));
    this.element.style.setProperty('--columns', String(columns));
    this.#drawing.setAttribute('viewBox', `0 0 ${columns} ${this.grid.rows}`);
    this.dice.forEach((die, index) => {
      const [row, column] = [Math.floor(index / columns) + 1, (index % columns) + 1];
      die.classList.toggle('blank', !faces[index]);
      die.replaceChildren(make('span', '', faces[index]));
      die.setAttribute('aria-label', this.#texts.get('die', faces[index] || this.#texts.get('blank'), row, column));
    });
  }

  /** @param {number[]} path */
  trace(path) {
    this.dice.forEach((die, index) => {
      die.setAttribute('aria-pressed', String(path.includes(index)));
      die.classList.toggle('first', path[0] === index);
    });
    const points = path.map((die) => centreOf(die, this.grid));
    this.#line.setAttribute('points', points.map(({ x, y }) => `${x},${y}`).join(' '));
  }

  /**
   * @param {number[]} path
   * @param {boolean} accepted
   */
  flash(path, accepted) {
    path.forEach((die) => this.dice[die]?.classList.add(accepted ? 'accepted' : 'rejected'));
  }

  /** @param {boolean} shaking */
  setShaking(shaking) {
    if (this.element.classList.contains('shaking') !== shaking) {
      this.element.classList.toggle('shaking', shaking);
      this.element.classList.toggle('landing', !shaking);
    }
  }

  /**
   * @param {Event} event
   * @returns {number} the die that it happened on, or -1
   */
  dieOf(event) {
    return this.dice.findIndex((die) => event.composedPath().includes(die));
  }

  /** @param {MouseEvent} event */
  pointOf(event) {
    const box = this.#area.getBoundingClientRect();
    return {
      x: ((event.clientX - box.left) / box.width) * this.grid.columns,
      y: ((event.clientY - box.top) / box.height) * this.grid.rows,
    };
  }
}
