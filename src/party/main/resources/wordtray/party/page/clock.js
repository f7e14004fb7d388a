import { announce, byId, typed } from './dom.js';
/** @import { Texts } from './texts.js' */

const WARNINGS = [60, 30, 10];
const URGENT_SECONDS = 10;

/** Counts down from the host's latest word on the time left. The phone's own time of day plays no part. */
export class Clock {
  #texts;
  #left = 0;
  #setAt = 0;
  #total = 1;
  #running = false;
  #shown = 0;
  /** Runs whenever the clock is looked at and has run out. */
  onTimeUp = () => {};

  /** @param {Texts} texts */
  constructor(texts) {
    this.#texts = texts;
    setInterval(() => this.#draw(), 100);
  }

  /** @param {number} millisLeft */
  set(millisLeft) {
    this.#left = millisLeft;
    this.#setAt = performance.now();
  }

  /**
   * @param {number} total the round's length in milliseconds
   * @param {boolean} running
   */
  run(total, running) {
    this.#total = total;
    this.#running = running;
    this.#draw();
  }

  millisLeft() {
    return Math.max(0, this.#left - (this.#running ? performance.now() - this.#setAt : 0));
  }

  isUp() {
    return this.#running && this.millisLeft() === 0;
  }

  #draw() {
    if (this.isUp()) {
      this.onTimeUp();
    }
    const seconds = Math.ceil(this.millisLeft() / 1000);
    typed('time-bar', HTMLProgressElement).value = this.millisLeft() / this.#total;
    if (seconds !== this.#shown || !byId('clock').textContent) {
      byId('clock').textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
      byId('clock').parentElement?.classList.toggle('urgent', seconds <= URGENT_SECONDS);
      if (this.#running && seconds < this.#shown && WARNINGS.includes(seconds)) {
        announce(this.#texts.get('seconds', seconds));
      }
      this.#shown = seconds;
    }
  }
}
