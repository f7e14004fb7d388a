import { byId, typed } from './dom.js';
import { Stroke, centreOf, dieAt } from './stroke.js';
import { WordPath } from './word.js';
/** @import { Attempt } from './protocol.js' */
/** @import { Tray } from './tray.js' */

/** A click that comes this soon after a finger has lifted is that same tap. */
const ECHO_MILLIS = 500;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Takes words from fingers, the mouse, the keyboard and a screen reader. */
export class Entry {
  #field = typed('word', HTMLInputElement);
  #path = new WordPath({ rows: 0, columns: 0 }, []);
  /** @type {{pointer: number, stroke: Stroke} | null} */
  #drag = null;
  #liftedAt = -Infinity;
  #open = false;
  #phrases = false;
  #tray;
  #onWord;

  /**
   * @param {Tray} tray
   * @param {(attempt: Attempt, text: string) => void} onWord
   */
  constructor(tray, onWord) {
    this.#tray = tray;
    this.#onWord = onWord;
    const { element } = tray;
    element.addEventListener('pointerdown', (event) => this.#press(event));
    element.addEventListener('pointermove', (event) => this.#move(event));
    element.addEventListener('pointerup', (event) => this.#lift(event));
    element.addEventListener('pointercancel', (event) => this.#lift(event));
    element.addEventListener('click', (event) => this.#click(event));
    element.addEventListener('keydown', (event) => this.#moveFocus(event));
    element.addEventListener('contextmenu', (event) => event.preventDefault());
    // Safari would otherwise magnify or zoom on a long or a double touch, whatever touch-action says.
    element.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
    this.#field.addEventListener('input', () => this.#type());
    byId('clear').addEventListener('click', () => this.#clear());
    byId('entry').addEventListener('submit', (event) => {
      event.preventDefault();
      this.#submit();
    });
    document.addEventListener('keydown', (event) => this.#takeStrayKey(event));
  }

  /**
   * @param {string[]} faces
   * @param {boolean} phrases whether a target has a space in it
   */
  open(faces, phrases) {
    this.#phrases = phrases;
    if (!this.#open) {
      this.#open = true;
      this.#path = new WordPath(this.#tray.grid, faces);
      this.#clear();
      this.#setTabStop(0);
    }
  }

  close() {
    this.#open = false;
    this.#clear();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const point = this.#tray.pointOf(event);
    const die = dieAt(point, this.#tray.grid);
    if (this.#open && !this.#drag && event.button === 0 && die >= 0) {
      this.#drag = { pointer: event.pointerId, stroke: new Stroke(this.#tray.grid, point) };
      this.#tray.element.setPointerCapture(event.pointerId);
      this.#path.press(die);
      this.#draw();
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (this.#drag?.pointer === event.pointerId) {
      const entered = this.#drag.stroke.moveTo(this.#tray.pointOf(event));
      entered.forEach((die) => this.#path.dragTo(die));
      if (entered.length > 0) {
        this.#draw();
      }
    }
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    this.#liftedAt = event.timeStamp;
    if (this.#drag?.pointer === event.pointerId && event.type === 'pointercancel') {
      this.#clear();
    } else if (this.#drag?.pointer === event.pointerId) {
      this.#move(event);
      this.#drag = null;
      this.#release();
    }
  }

  /** @param {MouseEvent} event from a key or a screen reader, unless a pointer has just dealt with it */
  #click(event) {
    const die = this.#tray.dieOf(event);
    if (this.#open && die >= 0 && event.timeStamp - this.#liftedAt > ECHO_MILLIS) {
      this.#path.press(die);
      this.#release();
    }
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const step = ARROWS[event.key];
    const from = centreOf(this.#tray.dieOf(event), this.#tray.grid);
    if (step) {
      event.preventDefault();
      const die = dieAt({ x: from.x + step[0], y: from.y + step[1] }, this.#tray.grid);
      if (die >= 0) {
        this.#setTabStop(die);
        this.#tray.dice[die]?.focus();
      }
    } else if (event.key === 'Enter' && this.#field.value) {
      event.preventDefault();
      this.#submit();
    }
  }

  /** @param {number} stop */
  #setTabStop(stop) {
    this.#tray.dice.forEach((die, index) => {
      die.tabIndex = index === stop ? 0 : -1;
    });
  }

  /** @param {KeyboardEvent} event */
  #takeStrayKey(event) {
    if (this.#open && event.key === 'Escape') {
      this.#clear();
    } else if (this.#open && /^(\p{L}|Backspace)$/u.test(event.key) && !event.ctrlKey && !event.metaKey) {
      this.#field.focus();
    }
  }

  /** A space ends a word, as Enter does, unless a target has one. */
  #type() {
    const words = this.#open ? this.#field.value.split(this.#phrases ? '\n' : /\s/) : [''];
    const rest = words.pop() ?? '';
    this.#path.clear();
    this.#tray.trace([]);
    words.filter(Boolean).forEach((text) => this.#onWord({ type: 'typed', text }, text));
    if (rest !== this.#field.value) {
      this.#field.value = rest;
    }
  }

  #release() {
    if (this.#path.release()) {
      this.#submit();
    } else {
      this.#draw();
    }
  }

  #submit() {
    const path = this.#path.dice;
    const text = path.length > 0 ? this.#path.text : this.#field.value.trim();
    this.#clear();
    if (this.#open && text) {
      this.#onWord(path.length > 0 ? { type: 'traced', path } : { type: 'typed', text }, text);
    }
  }

  #clear() {
    this.#drag = null;
    this.#path.clear();
    this.#draw();
  }

  #draw() {
    this.#field.value = this.#path.text;
    this.#tray.trace(this.#path.dice);
  }
}
