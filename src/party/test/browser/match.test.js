import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { Host } from './host.js';
import { Phone, launch } from './phone.js';

// Y A T R
// P H N E
// X C E Y
// S V L Q
const BOARD = 'YATR/PHNE/XCEY/SVLQ';
const GAME = ['--language', 'en', '--seconds', '1800', '--seed', '1'];
const MARKUP = '<img src=x onerror=alert(1)>';

describe('a match of two rounds on three phones', { timeout: 300_000 }, () => {
  const home = mkdtempSync(join(tmpdir(), 'wordtray-party-'));
  let host, browser, address, ann, bob, cat;
  const everyone = (action) => Promise.all([ann, bob, cat].map(action));
  const pictures = (name) => everyone((phone, index) => phone.picture(`${name}-${index}`));

  before(async () => {
    host = new Host(home, '--port', '0', '--rounds', '2', '--board', BOARD, ...GAME);
    address = new URL(await host.nextLine());
    browser = await launch();
    const open = (path, width, height, colorScheme) =>
      Phone.open(browser, address.port, path, { viewport: { width, height }, colorScheme });
    ann = await open(address.pathname, 390, 664, 'light');
    bob = await open('/', 320, 520, 'dark');
    cat = await open(address.pathname, 740, 340, 'light');
  });

  after(async () => {
    await browser?.close();
    [ann, bob, cat].forEach((phone) => phone?.close());
    await host.kill();
    rmSync(home, { recursive: true });
  });

  it('seats a phone by the link or by the code, and refuses a wrong one', async () => {
    await ann.join('Ann');
    await ann.sees("You're in!");
    await bob.page.getByLabel('Room code').fill('AAAAAA');
    await bob.join(MARKUP);
    await bob.sees('That is not the room code');
    await pictures('join');
    await bob.page.getByLabel('Room code').fill(address.pathname.slice(1).toLowerCase());
    await bob.join(MARKUP);
    await ann.sees('2 players');
    assert.equal(await ann.page.evaluate(() => isSecureContext), false);
  });

  it('takes dragged, tapped and typed words, and lets a latecomer in', async () => {
    host.type('');
    await ann.sees('Shaking');
    await pictures('shake');
    await ann.sees('Words of 3 letters or more');
    await cat.join('Cat');
    await cat.sees('Words of 3 letters or more');
    await ann.drag(2, 3, 7, 6, 9, 5);
    await ann.sees('trench: +3');
    await ann.drag(4, 1, 6, 7, 6);
    await ann.sees('pan: +1');
    await bob.tap(4, 1, 6, 6);
    await bob.sees('pan: +1');
    await bob.page.getByLabel('Your word', { exact: true }).pressSequentially('zebra phe ');
    await bob.sees('phe: Not in dictionary');
    assert.deepEqual(await ann.words(), ['pan +1', 'trench +3']);
    assert.equal(await ann.page.evaluate(() => scrollY + getSelection().toString().length), 0);
  });

  it('can be played with the arrow keys alone', async () => {
    await cat.page.getByRole('button', { name: 'Y, row 1, column 1' }).focus();
    for (const key of ['ArrowRight', 'Space', 'ArrowRight', 'ArrowDown', 'Space', 'ArrowUp', 'Space']) {
      await cat.page.keyboard.press(key);
    }
    await pictures('play');
    await cat.page.keyboard.press('Enter');
    await cat.sees('ant: +1');
    assert.equal(await cat.page.locator('#announcer').textContent(), 'ant: +1');
  });

  it('gives a reloaded phone its seat and its words back', async () => {
    await ann.page.reload();
    await ann.sees('trench +3');
    assert.equal(await ann.page.locator('#score').textContent(), '4');
  });

  it('keeps what is found with no connection, and counts it once', async () => {
    cat.link.cut();
    await cat.sees('Looking for the host');
    await cat.drag(4, 1, 6, 10, 14);
    await cat.drag(4, 1, 6, 10, 14);
    await cat.sees('panel: Waiting to be sent');
    await cat.picture('offline');
    cat.link.mend();
    await cat.sees('panel: Duplicate');
    assert.deepEqual(await cat.words(), ['panel +2', 'ant +1']);
  });

  it('finds a killed host again, with even the last word', async () => {
    await ann.drag(5, 1, 2);
    await ann.sees('hat: +1');
    await host.kill();
    await ann.sees('Looking for the host');
    host = new Host(home, ...GAME);
    assert.equal(await host.nextLine(), address.href);
    await everyone((phone) => phone.sees('Paused'));
    await pictures('paused');
    host.type('');
    await Promise.all([ann.sees('hat +1'), cat.sees('panel +2'), bob.sees('pan +1')]);
  });

  it("tells no phone of another's words, or of the answers, before the end", () => {
    assert.match(ann.received.join(), /trench/);
    assert.doesNotMatch(bob.received.join(), /trench|panel|"hat"|level/);
  });

  it('shows the scores, with names as text, and each player their missed words', async () => {
    host.type('finish');
    await everyone((phone) => phone.sees('Ann won round 1 of 2'));
    assert.deepEqual(await ann.rows(), ['1 Ann 4', '2 Cat 3', `3 ${MARKUP} 0`]);
    await bob.page.getByRole('button', { name: 'Yours' }).tap();
    assert.deepEqual(await bob.rows(), ['pan Shared', 'phe Not in dictionary']);
    await cat.page.getByRole('button', { name: 'Missed' }).tap();
    await cat.page.getByRole('button', { name: 'trench' }).tap();
    await cat.sees(/noun: .*ditch/);
    assert.equal(await cat.page.locator('#result-tray [aria-pressed="true"]').count(), 6);
    await pictures('result');
    host.type('allow phe');
    await bob.sees('You found 2 words, for 1 point.');
  });

  it('gives a removed guest their seat and their points back, if the host undoes it', async () => {
    host.type('remove Ann');
    await ann.page.getByRole('button', { name: 'Join' }).waitFor();
    host.type('undo');
    await bob.sees(/^Ann/);
    await ann.join('Ann');
    await ann.sees('Ann won round 1 of 2');
  });

  it('plays on to a winner, and says when the party is over', async () => {
    host.type('');
    await everyone((phone) => phone.sees('Words of 3 letters or more'));
    assert.deepEqual(await ann.words(), []);
    host.type('finish');
    await everyone((phone) => phone.sees('Ann won the match'));
    await host.waitFor(/Ann won the match/);
    host.type('quit');
    await everyone((phone) => phone.sees('The party is over'));
    await pictures('over');
  });

  it('has loaded under 100 kB, all from the host, with no fault', () => {
    assert.deepEqual([ann, bob, cat].flatMap((phone) => phone.faults), []);
    assert.deepEqual([...ann.loaded.keys()].filter((url) => !url.startsWith(ann.origin)), []);
    assert.ok([...ann.loaded.values()].reduce((sum, bytes) => sum + bytes) < 100_000);
  });
});
