import { announce, byId, make } from './dom.js';
import { Entry } from './entry.js';
import { Tray } from './tray.js';
/** @import { Clock } from './clock.js' */
/** @import { Journal, Line } from './journal.js' */
/** @import { Attempt, Blank, FromPhone, Verdict, View, Word } from './protocol.js' */
/** @import { Texts } from './texts.js' */

/** The screen of a round. It sends one attempt at a time, so they reach the host in order. */
export class PlayScreen {
  /** @type {Map<string, Word>} */
  #words = new Map();
  /** @type {{line: Line, again: boolean} | null} */
  #inFlight = null;
  /** @type {Blank[]} */
  #targets = [];
  #inTouch = false;
  /** Whether this phone's own clock has run out, whatever the host has said. */
  #timeUp = false;
  #handedIn = false;
  #phase = '';
  #round = '';
  #texts;
  #clock;
  #journal;
  #send;
  #tray;
  #entry;

  /**
   * @param {Texts} texts
   * @param {Clock} clock
   * @param {Journal} journal
   * @param {(message: FromPhone) => void} send
   */
  constructor(texts, clock, journal, send) {
    this.#texts = texts;
    this.#clock = clock;
    this.#journal = journal;
    this.#send = send;
    this.#tray = new Tray(byId('tray'), texts);
    this.#entry = new Entry(this.#tray, (attempt, text) => this.#enter(attempt, text));
    clock.onTimeUp = () => this.#stop();
  }

  /** @param {View} view of any phase, so that the round is seen to end */
  show(view) {
    const round = view.tray?.round ?? '';
    const changed = view.phase !== this.#phase || round !== this.#round;
    this.#takeWords(view, round);
    this.#phase = view.phase;
    this.#targets = view.targets;
    if (changed) {
      this.#timeUp = false;
      this.#entry.close();
    }
    if (view.tray && ['shaking', 'running', 'paused'].includes(view.phase)) {
      this.#tray.show(view.tray);
      this.#tray.setShaking(view.phase === 'shaking');
      this.#clock.run(view.tray.millis, view.phase === 'running');
      if (view.phase === 'running' && !this.#timeUp) {
        const phrases = view.targets.some(({ outline }) => outline.includes(' '));
        this.#entry.open(view.tray.faces, phrases);
      }
      if (changed && !this.#timeUp) {
        this.#say(view.phase === 'running' ? view.rules : this.#texts.get(view.phase), '');
        announce(this.#texts.get(view.phase));
      }
    } else {
      this.#clock.run(1, false);
    }
    this.#update();
  }

  /** The socket has gone, or is new: whatever was on its way may not have arrived. */
  loseTouch() {
    this.#inTouch = false;
    this.#handedIn = false;
    this.#inFlight = null;
  }

  /** @param {Verdict} verdict */
  judge({ id, words }) {
    const flight = this.#inFlight;
    const [first] = words;
    if (flight?.line.id !== id) {
      return;
    }
    this.#inFlight = null;
    // With no words, the clock has stopped. The line waits for the view that says whether it will run again.
    if (first) {
      this.#journal.answer(flight.line, words);
      words.filter((word) => word.verdict === 'accepted').forEach((word) => this.#words.set(word.key, word));
      if (!flight.again || first.verdict !== 'duplicate') {
        this.#tell(words, flight.line.attempt);
      }
      this.#update();
    }
  }

  /**
   * A view may have been made just before a verdict that came ahead of it, so only the first takes words away.
   *
   * @param {View} view
   * @param {string} round
   */
  #takeWords(view, round) {
    if (round !== this.#round || !this.#inTouch) {
      this.#words.clear();
      this.#handedIn = false;
      this.#inFlight = null;
      this.#journal.turnTo(round);
      if (view.phase === 'running' || view.phase === 'paused') {
        this.#journal.reconcile(view.words);
      }
    }
    view.words.filter((word) => word.verdict === 'accepted').forEach((word) => this.#words.set(word.key, word));
    this.#round = round;
    this.#inTouch = true;
  }

  /**
   * @param {Attempt} attempt
   * @param {string} text
   */
  #enter(attempt, text) {
    if (this.#clock.isUp()) {
      return;
    }
    this.#journal.add(attempt, text.toLowerCase());
    if (!this.#inTouch) {
      const line = this.#texts.get('verdict', text.toLowerCase(), this.#texts.get('waiting'));
      this.#say(line, '');
      announce(line);
    }
    this.#update();
  }

  #stop() {
    if (!this.#timeUp) {
      this.#timeUp = true;
      this.#entry.close();
      this.#say(this.#texts.get('wait.reveal'), '');
      announce(this.#texts.get('wait.reveal'));
      this.#update();
    }
  }

  #update() {
    const waiting = this.#journal.waiting();
    const [line] = waiting;
    if (line && !this.#inFlight && this.#inTouch && this.#phase === 'running') {
      this.#inFlight = { line, again: line.sent };
      this.#send(this.#journal.message(line));
    } else if (!line && this.#timeUp && this.#inTouch && !this.#handedIn) {
      this.#handedIn = true;
      this.#send({ type: 'done', round: this.#round });
    }
    const words = [...this.#words.values()];
    byId('score').textContent = String(words.reduce((sum, word) => sum + word.points, 0));
    byId('words').replaceChildren(
      ...this.#targets.map((blank, index) => this.#target(blank, words.find((word) => word.target === index))),
      ...waiting.map((unsent) => make('li', 'waiting', `${unsent.text}…`)).reverse(),
      ...words
        .filter((word) => !this.#targets[word.target])
        .map((word) => make('li', '', `${word.text} ${word.outcome}`))
        .reverse(),
    );
  }

  /**
   * @param {Blank} blank
   * @param {Word | undefined} word the one that fills it
   */
  #target({ letters, outline, clue }, word) {
    if (word) {
      return make('li', 'target found', `✓ ${word.text} ${word.outcome}`);
    }
    const dots = make('b', '', outline);
    dots.setAttribute('aria-hidden', 'true');
    const item = make('li', 'target');
    item.append(dots, ` ${this.#texts.get('letters', String(letters))} ${clue}`.trimEnd());
    return item;
  }

  /**
   * @param {Word[]} words
   * @param {Attempt} attempt
   */
  #tell(words, attempt) {
    const accepted = words.some((word) => word.verdict === 'accepted');
    const line = words.map((word) => this.#texts.get('verdict', word.text, word.outcome)).join(', ');
    this.#say(`${accepted ? '✓' : '✕'} ${line}`, accepted ? 'accepted' : 'rejected');
    this.#tray.flash(attempt.type === 'traced' ? attempt.path : [], accepted);
    announce(line);
  }

  /**
   * @param {string} text
   * @param {string} className
   */
  #say(text, className) {
    Object.assign(byId('verdict'), { textContent: text, className });
  }
}
