/** @import { FromPhone, Greeting, ToPhone } from './protocol.js' */

const PING_MILLIS = 3000;
const SILENCE_MILLIS = 7000;
const RETRY_MILLIS = 1000;

/** The socket to the host. It comes back by itself, since a phone that sleeps loses it and may never be told. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Greeting | null} */
  #greeting = null;
  #heardAt = 0;
  #retry = 0;
  #onMessage;
  #onLost;

  /**
   * @param {(message: ToPhone) => void} onMessage
   * @param {() => void} onLost
   */
  constructor(onMessage, onLost) {
    this.#onMessage = onMessage;
    this.#onLost = onLost;
    setInterval(() => this.#check(), PING_MILLIS);
    addEventListener('online', () => this.#renew());
    document.addEventListener('visibilitychange', () => this.#renew());
  }

  /** @param {Greeting} greeting the first message; once it has won a seat, the seat's token takes its place */
  open(greeting) {
    this.close();
    this.#greeting = greeting;
    this.#heardAt = performance.now();
    const socket = new WebSocket(`ws://${location.host}/socket?language=${document.documentElement.lang}`);
    socket.onopen = () => socket.send(JSON.stringify(greeting));
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
  }

  close() {
    clearTimeout(this.#retry);
    this.#greeting = null;
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
  }

  /** @param {FromPhone} message dropped if there is no socket */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify(message));
    }
  }

  /** @param {ToPhone} message */
  #hear(message) {
    this.#heardAt = performance.now();
    if (message.type === 'seated') {
      this.#greeting = { type: 'resume', token: message.token };
    } else if (message.type === 'refused' && message.why === 'too_fast') {
      this.#lose();
      return;
    } else if (message.type === 'refused') {
      this.close();
    }
    this.#onMessage(message);
  }

  #check() {
    if (this.#socket && performance.now() - this.#heardAt > SILENCE_MILLIS) {
      this.#lose();
    } else {
      this.send({ type: 'ping' });
    }
  }

  #renew() {
    if (!document.hidden && this.#greeting?.type === 'resume') {
      this.open(this.#greeting);
    }
  }

  /** Only a seat is asked for again. A second join could take a second seat. */
  #lose() {
    const greeting = this.#greeting;
    this.close();
    if (greeting?.type === 'resume') {
      this.#greeting = greeting;
      this.#retry = setTimeout(() => this.open(greeting), RETRY_MILLIS);
    }
    this.#onLost();
  }
}
