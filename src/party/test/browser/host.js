import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** A real `wordtray-cli host` on the loopback address. WORDTRAY_CLI says where the program is. */
export class Host {
  #process;
  #lines;

  constructor(home, ...options) {
    this.#process = spawn(process.env.WORDTRAY_CLI, ['host', '--address', '127.0.0.1', ...options], {
      cwd: home,
      env: { ...process.env, WORDTRAY_HOME: home },
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.#lines = createInterface({ input: this.#process.stdout })[Symbol.asyncIterator]();
  }

  async nextLine() {
    const { value, done } = await this.#lines.next();
    if (done) {
      throw new Error('The host has stopped');
    }
    return value;
  }

  async waitFor(pattern) {
    while (!pattern.test(await this.nextLine())) {
      // Lines before it are of no interest.
    }
  }

  type(command) {
    this.#process.stdin.write(`${command}\n`);
  }

  async kill() {
    if (this.#process.exitCode === null && this.#process.signalCode === null) {
      this.#process.kill('SIGKILL');
      await once(this.#process, 'exit');
    }
  }
}
