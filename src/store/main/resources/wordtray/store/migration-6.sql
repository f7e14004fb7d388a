-- Boards that hold a list of targets between them. The text is the list as it was given.
CREATE TABLE board_set (
    token INTEGER PRIMARY KEY,
    saved_at INTEGER NOT NULL,
    name TEXT NOT NULL,
    language TEXT NOT NULL,
    game TEXT NOT NULL,
    text TEXT NOT NULL,
    clues INTEGER NOT NULL
) STRICT;

-- Here and in a round, the targets have spaces between them, and their clues line ends.
CREATE TABLE set_board (
    set_token INTEGER NOT NULL REFERENCES board_set ON DELETE CASCADE,
    position INTEGER NOT NULL,
    board TEXT NOT NULL,
    targets TEXT NOT NULL,
    clues TEXT NOT NULL,
    PRIMARY KEY (set_token, position)
) STRICT;

-- A round keeps all that it shows of its set, so it outlives it. The token is null in any other round.
ALTER TABLE round ADD COLUMN clues TEXT NOT NULL DEFAULT '';
ALTER TABLE round ADD COLUMN set_token INTEGER;
ALTER TABLE round ADD COLUMN set_name TEXT NOT NULL DEFAULT '';
ALTER TABLE round ADD COLUMN set_board INTEGER NOT NULL DEFAULT 0;
ALTER TABLE round ADD COLUMN set_boards INTEGER NOT NULL DEFAULT 0;

ALTER TABLE party ADD COLUMN set_token INTEGER;
