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
CREATE INDEX round_progress ON round (kind_id, finish_order, origin, score, everyday_found, everyday_possible);
