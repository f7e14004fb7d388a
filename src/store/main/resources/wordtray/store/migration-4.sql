-- The round's level, which is empty if it has none. Null in earlier rounds, until it is first asked for.
ALTER TABLE round ADD COLUMN level TEXT;
-- Each player's points once shared words are cancelled, with spaces between: the player's own, unless the round was
-- at the table, and then the opponents'. It is worked out with the level.
ALTER TABLE round ADD COLUMN scoreline TEXT NOT NULL DEFAULT '';

-- A friend's challenge on a board that had already been played. The words have spaces between.
CREATE TABLE reply (
    id INTEGER PRIMARY KEY,
    round_id INTEGER NOT NULL REFERENCES round ON DELETE CASCADE,
    name TEXT NOT NULL,
    words TEXT NOT NULL,
    own_points INTEGER NOT NULL,
    points INTEGER NOT NULL,
    UNIQUE (round_id, name)
) STRICT;

-- Whether the missed words have been shown. Earlier versions showed them at once.
ALTER TABLE daily ADD COLUMN revealed INTEGER NOT NULL DEFAULT 0;
UPDATE daily SET revealed = 1 WHERE score IS NOT NULL;

-- Finds the longest word of a whole history without reading it all.
CREATE INDEX entry_length ON entry (length(word) DESC) WHERE points > 0;

DROP VIEW measured_round;
DROP INDEX round_progress;
CREATE INDEX round_progress ON round (kind_id, finish_order, score, everyday_found, everyday_possible, origin)
WHERE origin <> 'PRACTICE' AND origin <> 'TABLE' AND origin <> 'OVERTIME';

CREATE VIEW measured_round AS
SELECT kind_id, finish_order, score, everyday_found, everyday_possible FROM round
WHERE finish_order > 0 AND origin <> 'PRACTICE' AND origin <> 'TABLE' AND origin <> 'OVERTIME';
