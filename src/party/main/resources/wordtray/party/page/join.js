import { byId, showScreen, typed } from './dom.js';
import { Kept } from './storage.js';
/** @import { FromPhone, Greeting } from './protocol.js' */

/** The form that asks for a seat, and the one that renames or gives it up. */
export class JoinScreen {
  #name = new Kept('name', '');
  #code = typed('code', HTMLInputElement);
  #button = typed('join-button', HTMLButtonElement);
  #newName = typed('new-name', HTMLInputElement);
  /** What the QR code adds to the room's code. */
  #secret = location.hash.slice(1);
  #linkCode = location.pathname.replaceAll('/', '').toUpperCase();

  /**
   * @param {(greeting: Greeting) => void} onAsk
   * @param {(message: FromPhone) => void} send
   */
  constructor(onAsk, send) {
    this.#code.value = this.#linkCode;
    typed('name', HTMLInputElement).value = this.#name.value;
    byId('code-row').hidden = this.#code.value !== '';
    byId('join-form').addEventListener('submit', (event) => {
      event.preventDefault();
      onAsk(this.greeting('join'));
    });
    byId('reclaim').addEventListener('click', () => onAsk(this.greeting('reclaim')));
    byId('name').addEventListener('input', () => (byId('reclaim').hidden = true));
    document.querySelectorAll('.edit').forEach((button) => button.addEventListener('click', () => this.#edit()));
    byId('keep').addEventListener('click', () => this.closeSeat());
    byId('leave').addEventListener('click', () => {
      this.closeSeat();
      send({ type: 'leave' });
    });
    byId('seat-form').addEventListener('submit', (event) => {
      event.preventDefault();
      this.closeSeat();
      this.#name.set(this.#newName.value);
      typed('name', HTMLInputElement).value = this.#name.value;
      send({ type: 'rename', name: this.#name.value });
    });
  }

  code() {
    return this.#code.value.replace(/\s/g, '').toUpperCase();
  }

  /**
   * @param {'join' | 'reclaim'} type
   * @returns {Greeting}
   */
  greeting(type) {
    this.#name.set(typed('name', HTMLInputElement).value);
    this.#button.disabled = true;
    return { type, code: this.code() + (this.code() === this.#linkCode ? this.#secret : ''), name: this.#name.value };
  }

  /**
   * @param {string} refusal
   * @param {string} why the host's reason, if it gave one
   */
  show(refusal, why = '') {
    this.closeSeat();
    showScreen('join');
    if (why === 'wrong_code' || why === 'no_seat') {
      byId('code-row').hidden = false;
    }
    if (why === 'wrong_code') {
      this.#secret = '';
    }
    this.#button.disabled = false;
    byId('reclaim').hidden = why !== 'name_taken';
    byId('refusal').textContent = refusal;
    byId(byId('code-row').hidden ? 'name' : 'code').focus();
  }

  closeSeat() {
    byId('seat').hidden = true;
  }

  #edit() {
    byId('seat').hidden = false;
    this.#newName.value = byId('own-name').textContent ?? '';
    this.#newName.select();
  }
}
