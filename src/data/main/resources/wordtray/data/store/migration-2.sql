-- The words that a practice round was built around, with spaces between.
ALTER TABLE round ADD COLUMN targets TEXT NOT NULL DEFAULT '';

-- Words that the player has starred, practised or dropped.
CREATE TABLE practice (
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    streak INTEGER NOT NULL DEFAULT 0,
    due_at INTEGER NOT NULL,
    dropped INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (language, word)
) STRICT, WITHOUT ROWID;

-- All that the charts of progress read.
CREATE INDEX round_progress ON round (kind_id, finish_order, score, everyday_found, everyday_possible, origin)
WHERE origin <> 'PRACTICE' AND origin <> 'TABLE';

CREATE VIEW measured_round AS
SELECT kind_id, finish_order, score, everyday_found, everyday_possible FROM round
WHERE finish_order > 0 AND origin <> 'PRACTICE' AND origin <> 'TABLE';
