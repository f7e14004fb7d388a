-- The people who play on this computer. The token names a player on any computer. It is also the id of every player
-- but the first, to whom all that was stored before now belongs.
CREATE TABLE player (
    id INTEGER PRIMARY KEY,
    token INTEGER NOT NULL UNIQUE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    avatar TEXT NOT NULL,
    child INTEGER NOT NULL
) STRICT;
INSERT INTO player
    VALUES (1, coalesce((SELECT token FROM round ORDER BY id LIMIT 1), 2 + abs(random() >> 12)), 1, '', 'FOX', 0);

CREATE TABLE player_setting (
    player_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (player_id, key)
) STRICT, WITHOUT ROWID;
INSERT INTO player_setting SELECT 1, key, value FROM setting
    WHERE key IN ('language', 'own-words', 'own-dice', 'family-filter', 'game', 'dice', 'rules', 'min-length', 'clock',
        'seconds', 'richness', 'rival-1', 'rival-2', 'rival-3', 'last-name');
DELETE FROM setting WHERE key IN (SELECT key FROM player_setting);
-- A seat with no name was stored under the English for its number.
UPDATE setting SET value = (
        SELECT group_concat(iif(line.value = 'Player ' || CAST(substr(line.value, 8) AS INTEGER), '', line.value),
            char(10) ORDER BY line.key)
        FROM json_each('[' || replace(json_quote(replace(setting.value, '\', '/')), '\n', '","') || ']') AS line)
    WHERE key = 'table-names';

ALTER TABLE daily RENAME TO old_daily;
CREATE TABLE daily (
    player_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    day TEXT NOT NULL,
    token INTEGER NOT NULL,
    on_time INTEGER NOT NULL,
    score INTEGER,
    revealed INTEGER NOT NULL,
    PRIMARY KEY (player_id, language, day)
) STRICT, WITHOUT ROWID;
INSERT INTO daily SELECT 1, * FROM old_daily;
DROP TABLE old_daily;

ALTER TABLE practice RENAME TO old_practice;
CREATE TABLE practice (
    player_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    streak INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    dropped INTEGER NOT NULL,
    PRIMARY KEY (player_id, language, word)
) STRICT, WITHOUT ROWID;
INSERT INTO practice SELECT 1, * FROM old_practice;
DROP TABLE old_practice;

ALTER TABLE own_word RENAME TO old_own_word;
CREATE TABLE own_word (
    player_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    hidden INTEGER NOT NULL,
    PRIMARY KEY (player_id, language, word, hidden)
) STRICT, WITHOUT ROWID;
INSERT INTO own_word SELECT 1, * FROM old_own_word;
DROP TABLE old_own_word;

-- A round has the label of its mode, and the code says what follows from that. A round is placed if it made a high
-- score, and then goes by its player's name unless it has one of its own.
DROP VIEW measured_round;
DROP INDEX round_progress;
ALTER TABLE round RENAME COLUMN origin TO mode;
ALTER TABLE round ADD COLUMN player_id INTEGER NOT NULL DEFAULT 1;
ALTER TABLE round ADD COLUMN seeded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE round ADD COLUMN placed INTEGER NOT NULL DEFAULT 0;
-- A line for each target, as a teacher wrote it. It is empty where that is the target's word.
ALTER TABLE round ADD COLUMN texts TEXT NOT NULL DEFAULT '';
ALTER TABLE set_board ADD COLUMN texts TEXT NOT NULL DEFAULT '';
-- The detail is text that only the round's mode can read.
ALTER TABLE round ADD COLUMN detail TEXT NOT NULL DEFAULT '';
ALTER TABLE round ADD COLUMN turns INTEGER NOT NULL DEFAULT 0;
UPDATE round SET placed = 1 WHERE name <> '';
UPDATE round SET seeded = (mode = 'SEEDED'), mode = CASE
        WHEN id IN (SELECT round_id FROM opponent) THEN 'RIVALS'
        
        ELSE 'SHAKEN' END
    WHERE mode IN ('SHAKEN', 'SEEDED');
-- All that the charts of progress read.
CREATE INDEX round_progress ON round (player_id, kind_id, finish_order, score, everyday_found, everyday_possible, mode);

-- How far a player has got with a puzzle. The token is that of the latest round on it, and the stars the most of any.
CREATE TABLE puzzle (
    player_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    name TEXT NOT NULL,
    token INTEGER NOT NULL,
    found INTEGER NOT NULL,
    words INTEGER NOT NULL,
    stars INTEGER NOT NULL,
    starred_on TEXT,
    PRIMARY KEY (player_id, language, name)
) STRICT, WITHOUT ROWID;
-- Looking on at a daily board has become that day's puzzle.
INSERT OR IGNORE INTO puzzle
    SELECT 1, language, 'day ' || day, token, everyday_found, everyday_possible,
        3 * everyday_found / max(1, everyday_possible), NULL
    FROM round WHERE mode = 'OVERTIME' ORDER BY id DESC;

-- Here, in a score and in a seat, two columns say who someone is:
--   PLAYER and their id; GUEST and their seat's number; a rival's strength and its number; or FRIEND, TEAM or BOARD.
-- The name is only a label, except that a friend has nothing else.
CREATE TABLE participant (
    round_id INTEGER NOT NULL REFERENCES round ON DELETE CASCADE,
    position INTEGER NOT NULL,
    who_kind TEXT NOT NULL,
    who_number INTEGER NOT NULL,
    name TEXT NOT NULL,
    input TEXT NOT NULL,
    min_length INTEGER NOT NULL,
    PRIMARY KEY (round_id, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX participant_player ON participant (who_number, round_id) WHERE who_kind = 'PLAYER';

-- Names used to stand for people. A rival's was its strength and any number but 1, as in "Keen 2".
ALTER TABLE party ADD COLUMN seats_issued INTEGER NOT NULL DEFAULT 0;
UPDATE party SET seats_issued = (SELECT coalesce(max(number), 0) FROM seat WHERE party_token = party.token);
ALTER TABLE seat ADD COLUMN who_kind TEXT NOT NULL DEFAULT 'GUEST';
ALTER TABLE seat ADD COLUMN who_number INTEGER NOT NULL DEFAULT 0;

INSERT INTO participant SELECT id, 0, 'PLAYER', 1, '', 'KEYBOARD', 0 FROM round WHERE mode <> 'TABLE';
INSERT INTO participant
    SELECT round_id, position + (mode <> 'TABLE'),
        CASE WHEN input = 'COMPUTER' THEN upper(rtrim(opponent.name, ' 0123456789'))
            WHEN mode = 'TABLE' THEN 'GUEST' ELSE 'FRIEND' END,
        CASE WHEN input = 'COMPUTER' THEN max(1, CAST(substr(opponent.name, instr(opponent.name, ' ')) AS INTEGER))
            WHEN mode <> 'TABLE' THEN 0
            ELSE coalesce(
                (SELECT min(number) FROM seat JOIN party ON party.token = party_token
                    WHERE party.match_token = round.match_token AND seat.name = opponent.name
                        AND seat.input <> 'COMPUTER'),
                iif(opponent.name = 'Player ' || CAST(substr(opponent.name, 8) AS INTEGER)
                        AND match_token NOT IN (SELECT match_token FROM party JOIN seat ON party.token = party_token),
                    CAST(substr(opponent.name, 8) AS INTEGER),
                    1000 + dense_rank() OVER (PARTITION BY match_token ORDER BY opponent.name))) END,
        iif(input = 'COMPUTER', '', opponent.name), input, min_length
    FROM opponent JOIN round ON round.id = round_id;
UPDATE participant SET name = '' WHERE who_kind = 'GUEST' AND name = 'Player ' || who_number;
UPDATE seat SET who_number = number, name = iif(name = 'Player ' || number, '', name) WHERE input <> 'COMPUTER';
UPDATE seat SET who_kind = upper(rtrim(name, ' 0123456789')),
        who_number = max(1, CAST(substr(name, instr(name, ' ')) AS INTEGER)), name = ''
    WHERE input = 'COMPUTER';

-- A team is 0 for someone who plays for themselves. A team's own score is under SQUAD and its number.
ALTER TABLE participant ADD COLUMN team INTEGER NOT NULL DEFAULT 0;
ALTER TABLE participant ADD COLUMN as_child INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seat ADD COLUMN team INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seat ADD COLUMN as_child INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seat ADD COLUMN wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE party ADD COLUMN secret TEXT NOT NULL DEFAULT '';

-- Each participant has entries. Those that opponents made before now have no verdict, and are judged when read.
ALTER TABLE entry RENAME TO old_entry;
CREATE TABLE entry (
    round_id INTEGER NOT NULL REFERENCES round ON DELETE CASCADE,
    participant INTEGER NOT NULL,
    position INTEGER NOT NULL,
    word TEXT NOT NULL,
    verdict TEXT,
    points INTEGER NOT NULL,
    elapsed INTEGER NOT NULL,
    PRIMARY KEY (round_id, participant, position)
) STRICT, WITHOUT ROWID;
INSERT INTO entry SELECT round_id, 0, position, word, verdict, points, elapsed FROM old_entry
    WHERE round_id NOT IN (SELECT id FROM round WHERE mode = 'TABLE');
WITH RECURSIVE find (round_id, participant, position, line, rest) AS (
    SELECT round_id, position + (mode <> 'TABLE'), -1, '', finds || char(10)
        FROM opponent JOIN round ON round.id = round_id WHERE finds <> ''
    UNION ALL
    SELECT round_id, participant, position + 1,
        substr(rest, 1, instr(rest, char(10)) - 1), substr(rest, instr(rest, char(10)) + 1)
        FROM find WHERE rest <> '')
INSERT INTO entry
    SELECT round_id, participant, position, substr(line, instr(line, char(9)) + 1), NULL, 0, CAST(line AS INTEGER)
    FROM find WHERE position >= 0;
DROP TABLE old_entry;
DROP TABLE opponent;
-- Finds the longest word of a whole history without reading it all.
CREATE INDEX entry_length ON entry (length(word) DESC) WHERE points > 0 AND participant = 0;

-- The points that decided a round, once shared words were cancelled. A round that was played alone has none.
CREATE TABLE score (
    round_id INTEGER NOT NULL REFERENCES round ON DELETE CASCADE,
    position INTEGER NOT NULL,
    who_kind TEXT NOT NULL,
    who_number INTEGER NOT NULL,
    name TEXT NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (round_id, position)
) STRICT, WITHOUT ROWID;
-- A result that cannot be read is worked out again when it is asked for.
UPDATE round SET level = NULL, scoreline = '' WHERE NOT json_valid('[' || replace(scoreline, ' ', ',') || ']');
INSERT INTO score
    SELECT round.id, figure.key,
        iif(scoring = 'TOGETHER', iif(figure.key = 0, 'TEAM', 'BOARD'), who_kind),
        iif(scoring = 'TOGETHER', 0, who_number), iif(scoring = 'TOGETHER', '', participant.name), figure.value
    FROM round JOIN json_each('[' || replace(scoreline, ' ', ',') || ']') AS figure
        LEFT JOIN participant ON round_id = round.id AND position = figure.key
    WHERE scoring = 'TOGETHER' OR who_kind IS NOT NULL;
ALTER TABLE round DROP COLUMN scoreline;
