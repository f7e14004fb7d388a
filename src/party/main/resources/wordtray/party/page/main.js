import { Clock } from './clock.js';
import { Connection } from './connection.js';
import { byId, showScreen, typed } from './dom.js';
import { Journal } from './journal.js';
import { PlayScreen } from './play.js';
import { ResultScreen } from './result.js';
import { Kept } from './storage.js';
import { Texts } from './texts.js';
/** @import { Page } from './journal.js' */
/** @import { FromPhone, Refused, ToPhone, View } from './protocol.js' */

const COLOURS = 8;

/** Joins a party, and shows whichever screen its phase calls for. */
class Phone {
  /** A seat belongs to this token, and not to a name or a socket. */
  #seat = new Kept('seat', { code: '', token: '' });
  #name = new Kept('name', '');
  #journal = new Journal(new Kept('journal', /** @type {Page} */ ({ round: '', lines: [] })));
  #code = typed('code', HTMLInputElement);
  #button = typed('join-button', HTMLButtonElement);
  #connection = new Connection((message) => this.#hear(message), () => this.#loseHost());
  /** Whether Join has been pressed, and not yet answered. */
  #joining = false;
  #texts;
  #clock;
  #play;
  #result;

  /** @param {Texts} texts */
  constructor(texts) {
    const send = (/** @type {FromPhone} */ message) => this.#connection.send(message);
    this.#texts = texts;
    this.#clock = new Clock(texts);
    this.#play = new PlayScreen(texts, this.#clock, this.#journal, send);
    this.#result = new ResultScreen(texts, send);
    byId('here').addEventListener('click', () => this.#resume());
    byId('join-form').addEventListener('submit', (event) => {
      event.preventDefault();
      this.#join();
    });
  }

  start() {
    this.#code.value = location.pathname.replaceAll('/', '');
    typed('name', HTMLInputElement).value = this.#name.value;
    byId('code-row').hidden = this.#code.value !== '';
    if (this.#hasSeat()) {
      this.#resume();
    } else {
      this.#askToJoin('');
    }
  }

  #typedCode() {
    return this.#code.value.replace(/\s/g, '').toUpperCase();
  }

  #hasSeat() {
    return this.#seat.value.token !== '' && this.#seat.value.code === this.#typedCode();
  }

  #resume() {
    this.#connection.open({ type: 'resume', token: this.#seat.value.token });
  }

  #join() {
    this.#name.set(typed('name', HTMLInputElement).value);
    this.#button.disabled = true;
    this.#joining = true;
    if (this.#hasSeat()) {
      this.#resume();
    } else {
      this.#connection.open({ type: 'join', code: this.#typedCode(), name: this.#name.value });
    }
  }

  /** @param {string} refusal */
  #askToJoin(refusal) {
    showScreen('join');
    this.#button.disabled = false;
    this.#joining = false;
    byId('refusal').textContent = refusal;
    byId(byId('code-row').hidden ? 'name' : 'code').focus();
  }

  #loseHost() {
    this.#play.loseTouch();
    if (this.#hasSeat()) {
      byId('offline').hidden = false;
    } else {
      this.#askToJoin(this.#texts.get('join.failed'));
    }
  }

  /** @param {ToPhone} message */
  #hear(message) {
    byId('offline').hidden = true;
    switch (message.type) {
      case 'seated':
        this.#joining = false;
        this.#seat.set({ code: this.#typedCode(), token: message.token });
        history.replaceState(null, '', `/${this.#typedCode()}`);
        return this.#play.loseTouch();
      case 'refused':
        return this.#takeRefusal(message);
      case 'view':
        return this.#show(message);
      case 'clock':
        return this.#clock.set(message.millisLeft);
      case 'verdict':
        return this.#play.judge(message);
      case 'meaning':
        return this.#result.define(message);
    }
  }

  /** @param {Refused} refusal */
  #takeRefusal({ why, text }) {
    this.#play.loseTouch();
    // A lost seat's token is kept until Join has tried it once more, since the host may undo the loss.
    if (why === 'no_seat' && this.#joining) {
      this.#seat.set({ code: '', token: '' });
      this.#join();
    } else if (why === 'ended' || (why !== 'no_seat' && this.#hasSeat())) {
      this.#wait(text, '', '');
      byId('here').hidden = why !== 'elsewhere';
    } else {
      byId('code-row').hidden &&= why !== 'wrong_code' && why !== 'no_seat';
      this.#askToJoin(text);
    }
  }

  /** @param {View} view */
  #show(view) {
    document.body.dataset.colour = String((view.seat - 1) % COLOURS);
    document.querySelectorAll('.badge').forEach((badge) => {
      badge.textContent = [...view.name][0]?.toUpperCase() ?? '';
    });
    byId('own-name').textContent = view.name;
    this.#play.show(view);
    if (view.result && view.tray) {
      const late = this.#journal.waiting().map((line) => line.text);
      this.#result.show(view.result, view.tray, late, showScreen('result'));
    } else if (['lobby', 'tally', 'reveal'].includes(view.phase)) {
      const details = view.phase === 'lobby' ? `${view.heading} · ${view.rules}` : view.heading;
      this.#wait(this.#texts.get(`wait.${view.phase}`), this.#texts.get(`wait.${view.phase}.about`), details);
    } else {
      showScreen('play');
    }
  }

  /**
   * @param {string} heading
   * @param {string} about
   * @param {string} details
   */
  #wait(heading, about, details) {
    byId('wait-heading').textContent = heading;
    byId('wait-about').textContent = about;
    byId('wait-details').textContent = details;
    byId('here').hidden = true;
    if (showScreen('wait')) {
      byId('wait-heading').focus();
    }
  }
}

const texts = await Texts.load();
texts.fillPage();
new Phone(texts).start();
