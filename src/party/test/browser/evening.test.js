import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { Host } from './host.js';
import { Phone, launch } from './phone.js';

const BOARD = 'YATR/PHNE/XCEY/SVLQ';
const SIZES = [[390, 664], [320, 520], [740, 340], [360, 640], [568, 300], [412, 780]];
const NAMES = ['Ann', 'Bo', 'Cy', 'Dick', 'Eve', 'Flo'];

describe('an evening of three rounds on six phones', { timeout: 600_000 }, () => {
  const home = mkdtempSync(join(tmpdir(), 'wordtray-party-'));
  const phones = [];
  const everyone = (action) => Promise.all(phones.map(action));
  let host, browser, address;
  const open = ([width, height]) =>
    Phone.open(browser, address.port, address.pathname, { viewport: { width, height } });

  async function startRound(number) {
    host.type('');
    await everyone((phone) => phone.sees('Words of 3 letters or more'));
    await everyone((phone) => phone.sees(`Round ${number} of 3`));
  }

  before(async () => {
    host = new Host(home, '--port', '0', '--rounds', '3', '--board', BOARD, '--language', 'en', '--seconds', '25');
    address = new URL(await host.nextLine());
    browser = await launch();
    for (const [seat, size] of SIZES.entries()) {
      phones.push(await open(size));
      await phones[seat].join(NAMES[seat]);
      await phones[seat].sees("You're in!");
    }
  });

  after(async () => {
    await browser?.close();
    phones.forEach((phone) => phone.close());
    await host.kill();
    rmSync(home, { recursive: true });
  });

  it('keeps a doubtful name back until the host allows it', async () => {
    await phones[3].sees('Your name is waiting for the host');
    await host.waitFor(/Player 4 wants a name/);
    host.type('yes');
    await phones[3].sees('Dick');
  });

  it('stops a phone that is cut off at the time, and counts what it found before then', async () => {
    const [ann, bo, cy] = phones;
    await startRound(1);
    cy.link.cut();
    await Promise.all([ann.type('chant hat pan '), bo.type('panel pan '), cy.type('center ant ')]);
    await cy.sees("Time's up!");
    await cy.type('trench ');
    cy.link.mend();
    await everyone((phone) => phone.sees('Cy won round 1 of 3'));
    assert.deepEqual((await ann.rows()).slice(0, 3), ['1 Cy 4', '2 Ann 3', '3 Bo 2']);
  });

  it('keeps the points with a seat that is renamed, or taken over by another browser', async () => {
    await phones[1].page.getByRole('button', { name: 'Change name or leave' }).tap();
    await phones[1].page.locator('#new-name').fill('Boris');
    await phones[1].page.getByRole('button', { name: 'Change name', exact: true }).tap();
    await phones[0].sees('Boris');
    const camera = phones[0];
    phones[0] = await open(SIZES[0]);
    await phones[0].join('ann');
    await phones[0].page.getByRole('button', { name: 'That was me' }).tap();
    await phones[0].sees('Asking the host');
    await host.waitFor(/asks for the seat of Ann/);
    host.type('yes');
    await phones[0].sees('You found 3 words');
    await camera.sees('You no longer have a seat');
    camera.close();
  });

  it('keeps its game and its port through a kill, whatever options it is then given', async () => {
    await host.kill();
    host = new Host(home, '--port', '0', '--language', 'de', '--game', 'big');
    assert.equal(await host.nextLine(), address.href);
    await host.waitFor(/Cy won round 1 of 3/);
    await startRound(2);
    assert.equal(await phones[0].page.locator('#tray .die').count(), 16);
    await host.waitFor(/Round 2 of 3: .*English.*0:25/);
  });

  it('cuts nothing off, in landscape or under a keyboard', async () => {
    for (const [seat, phone] of phones.entries()) {
      assert.ok(await phone.fits('#tray', '#entry', '#clock'), `seat ${seat + 1}`);
    }
    await phones[0].raiseKeyboard(330);
    assert.ok(await phones[0].fits('#tray', '#entry'));
    await phones[0].picture('keyboard');
    await phones[0].raiseKeyboard(0);
    host.type('finish');
    await everyone((phone) => phone.sees('share round 2 of 3'));
  });

  it('ends on the right podium, with a place and an award on each phone', async () => {
    await startRound(3);
    host.type('finish');
    await everyone((phone) => phone.sees('Cy won the match'));
    await everyone((phone, seat) => phone.picture(`podium-${seat}`));
    const rows = (await phones[0].rows()).map((row) => row.replace(' +0 this round', ''));
    assert.deepEqual(rows, ['1 Cy 4', '2 Ann 3', '3 Boris 2', '4 Dick 0', '4 Eve 0', '4 Flo 0']);
    await phones[2].sees('Longest word: CENTER');
    await phones[1].sees('Your place: 3 of 6');
    await everyone((phone) => phone.sees('★'));
    await host.waitFor(/Wins so far: Cy \(1\)/);
  });

  it('lets a guest leave', async () => {
    await phones[5].page.getByRole('button', { name: 'Change name or leave' }).tap();
    await phones[5].page.getByRole('button', { name: 'Leave the party' }).tap();
    await phones[5].sees('You have left the party');
    await host.waitFor(/Flo was removed/);
    assert.deepEqual(phones.flatMap((phone) => phone.faults), []);
  });

  it('gives a browser that cannot run the page a sentence', async () => {
    const old = await Phone.open(browser, address.port, address.pathname, { javaScriptEnabled: false });
    await old.page.getByText('Safari 15').waitFor();
    old.close();
  });
});
