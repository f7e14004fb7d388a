-- A released migration never changes. Times are in milliseconds, and moments are counted from 1970 in UTC.

-- Everything that makes two scores comparable. Each kind has its own table of high scores.
CREATE TABLE kind (
    id INTEGER PRIMARY KEY,
    board_rows INTEGER NOT NULL,
    board_columns INTEGER NOT NULL,
    dice TEXT NOT NULL,
    dice_name TEXT NOT NULL,
    time_limit INTEGER NOT NULL,
    rules TEXT NOT NULL,
    min_length INTEGER NOT NULL,
    words TEXT NOT NULL,
    words_name TEXT NOT NULL
) STRICT;

CREATE UNIQUE INDEX kind_identity ON kind (board_rows, board_columns, dice, time_limit, rules, min_length, words);

CREATE TABLE round (
    id INTEGER PRIMARY KEY,
    -- Chosen at random when the round begins, so it still names the round after a backup is restored.
    token INTEGER NOT NULL UNIQUE,
    -- The order that rounds finished in, whatever the clock said. Null while a round is in progress.
    finish_order INTEGER UNIQUE,
    saved_at INTEGER NOT NULL,
    kind_id INTEGER NOT NULL REFERENCES kind,
    origin TEXT NOT NULL,
    language TEXT NOT NULL,
    words_version TEXT NOT NULL,
    board TEXT NOT NULL,
    family_filter INTEGER NOT NULL,
    elapsed INTEGER NOT NULL,
    score INTEGER NOT NULL,
    possible_score INTEGER NOT NULL,
    found INTEGER NOT NULL,
    possible INTEGER NOT NULL,
    everyday_found INTEGER NOT NULL,
    everyday_possible INTEGER NOT NULL,
    ranks INTEGER NOT NULL DEFAULT 0,
    name TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE INDEX round_ranking ON round (kind_id, score DESC, finish_order) WHERE ranks;

-- Every word of the board, so that a round never needs its word list again.
CREATE TABLE solution (
    round_id INTEGER PRIMARY KEY REFERENCES round ON DELETE CASCADE,
    words TEXT NOT NULL
) STRICT;

CREATE TABLE entry (
    round_id INTEGER NOT NULL REFERENCES round ON DELETE CASCADE,
    position INTEGER NOT NULL,
    word TEXT NOT NULL,
    verdict TEXT NOT NULL,
    points INTEGER NOT NULL,
    elapsed INTEGER NOT NULL,
    PRIMARY KEY (round_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE setting (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
