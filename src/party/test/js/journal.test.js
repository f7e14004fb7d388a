import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Journal } from '../../main/resources/wordtray/party/page/journal.js';

const word = (key, verdict = 'accepted') => ({ key, verdict });
const waiting = (journal) => journal.waiting().map((line) => line.text);

function journalOf(verdicts) {
  const kept = {
    value: { round: '7', lines: [] },
    set(page) {
      this.value = page;
    },
  };
  const journal = new Journal(kept);
  for (const [text, verdict] of Object.entries(verdicts)) {
    journal.add({ type: 'typed', text }, text);
    if (verdict) {
      journal.answer(journal.waiting().at(-1), [word(text, verdict)]);
    }
  }
  return journal;
}

test('what the host lacks is sent again, and what it has or refused is not', () => {
  const journal = journalOf({ pan: 'accepted', ant: 'accepted', zzz: 'not_on_board', hat: null });
  assert.deepEqual(waiting(journal), ['hat']);
  journal.reconcile([word('pan')]);
  assert.deepEqual(waiting(journal), ['ant', 'hat']);
  assert.deepEqual(journal.message(journal.waiting()[0]), { type: 'typed', text: 'ant', round: '7', id: 1 });
});

test('nothing is carried into another round', () => {
  const journal = journalOf({ hat: null });
  journal.turnTo('7');
  assert.deepEqual(waiting(journal), ['hat']);
  journal.turnTo('8');
  assert.deepEqual(waiting(journal), []);
});
