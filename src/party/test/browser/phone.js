import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { chromium } from 'playwright-core';

/** A page on localhost would have powers that one on a home network lacks, so the phones use another name. */
const HOST_NAME = 'party.test';

export function launch() {
  return chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    chromiumSandbox: process.getuid() !== 0,
    args: [`--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND`, '--no-proxy-server', '--disable-quic'],
  });
}

/** One phone's Wi-Fi: a relay on the loopback address that can be cut. */
class Link {
  #sockets = new Set();
  #up = true;

  constructor(port) {
    this.server = createServer((near) => {
      if (!this.#up) {
        near.destroy();
        return;
      }
      const far = connect(port, '127.0.0.1');
      for (const [from, to] of [[near, far], [far, near]]) {
        this.#sockets.add(from);
        from.on('error', () => to.destroy()).pipe(to);
      }
    }).listen(0, '127.0.0.1');
  }

  cut() {
    this.#up = false;
    this.#sockets.forEach((socket) => socket.destroy());
  }

  mend() {
    this.#up = true;
  }
}

/** A phone-sized touch screen. It notes every message that it receives, every address that it loads and any fault. */
export class Phone {
  received = [];
  loaded = new Map();
  faults = [];

  static async open(browser, port, path, options) {
    const phone = new Phone();
    const usual = { hasTouch: true, isMobile: true, deviceScaleFactor: 2, locale: 'en-GB' };
    const context = await browser.newContext({ ...usual, ...options });
    phone.link = new Link(Number(port));
    await once(phone.link.server, 'listening');
    phone.origin = `http://${HOST_NAME}:${phone.link.server.address().port}`;
    phone.page = await context.newPage();
    phone.page.setDefaultTimeout(60_000);
    phone.touch = await context.newCDPSession(phone.page);
    phone.page.on('pageerror', (fault) => phone.faults.push(fault.message));
    phone.page.on('console', (line) => /Content.Security/.test(line.text()) && phone.faults.push(line.text()));
    phone.page.on('response', (file) => phone.loaded.set(file.url(), Number(file.headers()['content-length'])));
    phone.page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => phone.received.push(payload)));
    await phone.page.goto(phone.origin + path);
    return phone;
  }

  async join(name) {
    await this.page.locator('#join').getByLabel('Your name').fill(name);
    await this.page.getByRole('button', { name: 'Join' }).tap();
  }

  sees(text) {
    return this.page.locator('main:visible, #offline:visible').getByText(text).first().waitFor();
  }

  /** Each step wanders off the straight line, as a thumb does. */
  async drag(...dice) {
    const points = await Promise.all(dice.map((die) => this.#centreOf(die)));
    const send = (type, ...touchPoints) => this.touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', points[0]);
    for (const [step, to] of points.slice(1).entries()) {
      await send('touchMove', { x: (points[step].x + to.x) / 2 + 9, y: (points[step].y + to.y) / 2 - 7 });
      await send('touchMove', to);
    }
    await send('touchEnd');
  }

  async tap(...dice) {
    for (const die of dice) {
      const { x, y } = await this.#centreOf(die);
      await this.page.touchscreen.tap(x, y);
    }
  }

  type(words) {
    return this.page.getByLabel('Your word', { exact: true }).pressSequentially(words);
  }

  /** Whether some elements lie wholly within what can be seen. */
  fits(...selectors) {
    return this.page.evaluate((all) => all.every((selector) => {
      const box = document.querySelector(selector).getBoundingClientRect();
      return box.height > 0 && box.top >= 0 && box.bottom <= visualViewport.height + 1 && box.right <= innerWidth + 1;
    }), selectors);
  }

  /** A headless browser has no keyboard to show, so the page is told what it would be told of one. */
  raiseKeyboard(height) {
    return this.page.evaluate((covered) => {
      Object.defineProperty(visualViewport, 'height', { value: innerHeight - covered, configurable: true });
      visualViewport.dispatchEvent(new Event('resize'));
    }, height);
  }

  words() {
    return this.page.locator('#words li').allTextContents();
  }

  rows() {
    return this.page.locator('#list .row').evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((part) => part.textContent).join(' ')));
  }

  /** Keeps a picture to look at, if WORDTRAY_PICTURES names a folder. */
  async picture(name) {
    if (process.env.WORDTRAY_PICTURES) {
      await this.page.screenshot({ path: `${process.env.WORDTRAY_PICTURES}/${name}.png` });
    }
  }

  close() {
    this.link.cut();
    this.link.server.close();
  }

  async #centreOf(die) {
    const box = await this.page.locator('#tray .die').nth(die).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }
}
