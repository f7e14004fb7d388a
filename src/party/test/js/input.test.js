import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Stroke, centreOf } from '../../main/resources/wordtray/party/page/stroke.js';
import { WordPath } from '../../main/resources/wordtray/party/page/word.js';

const GRID = { rows: 4, columns: 4 };
const FACES = [...'YATRPHNEXCEYSVL', ''];

test('a diagonal that strays a fifth of a die catches neither neighbour', () => {
  for (const stray of [-0.2, 0, 0.2]) {
    const stroke = new Stroke(GRID, centreOf(0, GRID));
    const entered = [...stroke.moveTo({ x: 1 + stray, y: 1 - stray }), ...stroke.moveTo(centreOf(5, GRID))];
    assert.deepEqual(entered, [5]);
  }
});

test('a fast stroke misses no die, and one that leaves the tray adds none', () => {
  const stroke = new Stroke(GRID, centreOf(0, GRID));
  assert.deepEqual(stroke.moveTo(centreOf(15, GRID)), [5, 10, 15]);
  assert.deepEqual(stroke.moveTo({ x: 9, y: 3.5 }), []);
});

test('dragging back takes a die away, and a blank or a used die is not taken', () => {
  const path = new WordPath(GRID, FACES);
  path.press(4);
  [1, 6, 7, 6, 10, 15, 1].forEach((die) => path.dragTo(die));
  assert.equal(path.text, 'PANE');
  assert.equal(path.release(), true);
});

test('taps build a word, a far die starts another, and a second tap on the last ends it', () => {
  const path = new WordPath(GRID, FACES);
  const tap = (die) => {
    path.press(die);
    return path.release();
  };
  assert.deepEqual([12, 4, 1, 6].map(tap), [false, false, false, false]);
  assert.equal(path.text, 'PAN');
  assert.equal(tap(6), true);
});

test('a second tap on a lone die lets it go', () => {
  const path = new WordPath(GRID, FACES);
  path.press(4);
  path.release();
  path.press(4);
  assert.equal(path.release(), false);
  assert.equal(path.text, '');
});
