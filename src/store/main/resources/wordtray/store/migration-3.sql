-- The folding rule that a round was played by. Null in earlier rounds, which go by their language's.
ALTER TABLE round ADD COLUMN folding TEXT;

-- The player's added and hidden words that were on the board, with spaces between.
ALTER TABLE round ADD COLUMN added TEXT NOT NULL DEFAULT '';
ALTER TABLE round ADD COLUMN hidden TEXT NOT NULL DEFAULT '';

-- The part of the score that came from added words, which a high score leaves out.
ALTER TABLE round ADD COLUMN added_score INTEGER NOT NULL DEFAULT 0;
DROP INDEX round_ranking;
CREATE INDEX round_ranking ON round (kind_id, score - added_score DESC, finish_order) WHERE ranks;

CREATE TABLE own_word (
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    hidden INTEGER NOT NULL,
    PRIMARY KEY (language, word, hidden)
) STRICT, WITHOUT ROWID;

-- Someone who has been playing in English goes on doing so, whatever the system's language.
INSERT OR IGNORE INTO setting SELECT 'language', 'en' WHERE EXISTS (SELECT 1 FROM round);
