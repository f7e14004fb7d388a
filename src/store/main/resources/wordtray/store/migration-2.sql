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

ALTER TABLE kind ADD COLUMN clock TEXT NOT NULL DEFAULT 'fixed';
ALTER TABLE kind ADD COLUMN richness TEXT NOT NULL DEFAULT 'fair';
DROP INDEX kind_identity;
CREATE UNIQUE INDEX kind_identity
ON kind (board_rows, board_columns, dice, clock, time_limit, rules, min_length, richness, words);

-- The word that each hint was about, with spaces between.
ALTER TABLE round ADD COLUMN hints TEXT NOT NULL DEFAULT '';
-- The ISO date of a daily board.
ALTER TABLE round ADD COLUMN day TEXT NOT NULL DEFAULT '';

-- Rivals, a challenger, or the players at the table. Each line of finds is a time, a tab and a word.
CREATE TABLE opponent (
    round_id INTEGER NOT NULL REFERENCES round ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    finds TEXT NOT NULL,
    PRIMARY KEY (round_id, position)
) STRICT;

-- The first try at each daily board. The token's round may have been deleted.
CREATE TABLE daily (
    language TEXT NOT NULL,
    day TEXT NOT NULL,
    token INTEGER NOT NULL,
    on_time INTEGER NOT NULL,
    score INTEGER,
    PRIMARY KEY (language, day)
) STRICT, WITHOUT ROWID;
