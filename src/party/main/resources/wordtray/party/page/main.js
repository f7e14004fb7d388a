import { Clock } from './clock.js';
import { Connection } from './connection.js';
import { byId, followKeyboard, showScreen } from './dom.js';
import { JoinScreen } from './join.js';
import { Journal } from './journal.js';
import { PlayScreen } from './play.js';
import { ResultScreen } from './result.js';
import { Kept } from './storage.js';
import { Texts } from './texts.js';
/** @import { Page } from './journal.js' */
/** @import { FromPhone, Greeting, Refused, ToPhone, View } from './protocol.js' */

const COLOURS = 8;

/** Joins a party, and shows whichever screen its phase calls for. */
class Phone {
  /** A seat belongs to this token, and not to a name or a socket. */
  #seat = new Kept('seat', { code: '', token: '' });
  #journal = new Journal(new Kept('journal', /** @type {Page} */ ({ round: '', lines: [] })));
  #connection = new Connection((message) => this.#hear(message), () => this.#loseHost());
  /**
   * What Join asked for, until it is answered.
   *
   * @type {Greeting | null}
   */
  #asked = null;
  #texts;
  #clock;
  #join;
  #play;
  #result;

  /** @param {Texts} texts */
  constructor(texts) {
    const send = (/** @type {FromPhone} */ message) => this.#connection.send(message);
    this.#texts = texts;
    this.#clock = new Clock(texts);
    this.#join = new JoinScreen((greeting) => this.#ask(greeting), send);
    this.#play = new PlayScreen(texts, this.#clock, this.#journal, send);
    this.#result = new ResultScreen(texts, send);
    byId('here').addEventListener('click', () => this.#resume());
  }

  start() {
    if (this.#hasSeat()) {
      this.#resume();
    } else {
      this.#join.show('');
    }
  }

  #hasSeat() {
    return this.#seat.value.token !== '' && this.#seat.value.code === this.#join.code();
  }

  #resume() {
    this.#connection.open({ type: 'resume', token: this.#seat.value.token });
  }

  /** @param {Greeting} greeting */
  #ask(greeting) {
    this.#asked = greeting;
    if (this.#hasSeat()) {
      this.#resume();
    } else {
      this.#connection.open(greeting);
    }
  }

  #loseHost() {
    this.#play.loseTouch();
    if (this.#hasSeat()) {
      byId('offline').hidden = false;
    } else {
      this.#join.show(this.#texts.get('join.failed'));
    }
  }

  /** @param {ToPhone} message */
  #hear(message) {
    byId('offline').hidden = true;
    switch (message.type) {
      case 'seated':
        this.#asked = null;
        this.#seat.set({ code: this.#join.code(), token: message.token });
        history.replaceState(null, '', `/${this.#join.code()}`);
        return this.#play.loseTouch();
      case 'waiting':
        return this.#wait(this.#texts.get('asking'), this.#texts.get('asking.about'), '', false);
      case 'notice':
        return this.#note(message.text);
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
    const asked = this.#asked;
    this.#asked = null;
    this.#play.loseTouch();
    // A lost seat's token is kept until Join has tried it once more, since the host may undo the loss.
    if (why === 'left' || (why === 'no_seat' && asked)) {
      this.#seat.set({ code: '', token: '' });
    }
    if (why === 'no_seat' && asked) {
      this.#ask(asked);
    } else if (why === 'ended' || (why !== 'no_seat' && this.#hasSeat())) {
      this.#wait(text, '', '', false);
      byId('here').hidden = why !== 'elsewhere';
    } else {
      this.#join.show(text, why);
    }
  }

  /** @param {View} view */
  #show(view) {
    document.body.dataset.colour = String((view.seat - 1) % COLOURS);
    document.querySelectorAll('.badge').forEach((badge) => {
      badge.textContent = [...view.name][0]?.toUpperCase() ?? '';
    });
    byId('own-name').textContent = view.name;
    byId('round').textContent = view.heading;
    this.#note(view.note);
    this.#play.show(view);
    if (view.result && view.tray) {
      const late = this.#journal.waiting().map((line) => line.text);
      this.#result.show(view.result, view.tray, late, showScreen('result'));
    } else if (['lobby', 'tally', 'reveal'].includes(view.phase)) {
      const details = view.phase === 'lobby' ? `${view.heading} · ${view.rules}` : view.heading;
      this.#wait(this.#texts.get(`wait.${view.phase}`), this.#texts.get(`wait.${view.phase}.about`), details, true);
    } else {
      this.#join.closeSeat();
      showScreen('play');
    }
  }

  /** @param {string} text about the seat */
  #note(text) {
    document.querySelectorAll('.seat-note').forEach((note) => {
      note.textContent = text;
    });
  }

  /**
   * @param {string} heading
   * @param {string} about
   * @param {string} details
   * @param {boolean} seated
   */
  #wait(heading, about, details, seated) {
    byId('wait-heading').textContent = heading;
    byId('wait-about').textContent = about;
    byId('wait-details').textContent = details;
    byId('here').hidden = true;
    byId('edit-wait').hidden = !seated;
    if (showScreen('wait')) {
      byId('wait-heading').focus();
    }
  }
}

byId('old').hidden = true;
followKeyboard();
const texts = await Texts.load();
texts.fillPage();
new Phone(texts).start();
