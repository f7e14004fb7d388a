-- A round at a party is one of a match. The token is null in any other round.
ALTER TABLE round ADD COLUMN match_token INTEGER;
ALTER TABLE round ADD COLUMN scoring TEXT NOT NULL DEFAULT 'CANCEL';
ALTER TABLE round ADD COLUMN match_round INTEGER NOT NULL DEFAULT 1;
ALTER TABLE round ADD COLUMN match_rounds INTEGER NOT NULL DEFAULT 1;
CREATE INDEX round_match ON round (match_token, match_round) WHERE match_token IS NOT NULL;
UPDATE round SET match_token = token WHERE origin = 'TABLE';

-- A shortest word of 0 leaves it to the round's rules.
ALTER TABLE opponent ADD COLUMN input TEXT NOT NULL DEFAULT 'PENCIL';
ALTER TABLE opponent ADD COLUMN min_length INTEGER NOT NULL DEFAULT 0;
UPDATE opponent SET input = 'COMPUTER' WHERE round_id IN (SELECT id FROM round WHERE origin IN ('SHAKEN', 'SEEDED'));

-- A party that has not been ended. The address is empty if it takes no phones.
CREATE TABLE party (
    token INTEGER PRIMARY KEY,
    saved_at INTEGER NOT NULL,
    phase TEXT NOT NULL,
    code TEXT NOT NULL,
    address TEXT NOT NULL,
    port INTEGER NOT NULL,
    locked INTEGER NOT NULL,
    match_token INTEGER NOT NULL,
    scoring TEXT NOT NULL,
    match_round INTEGER NOT NULL,
    match_rounds INTEGER NOT NULL
) STRICT;

CREATE TABLE seat (
    party_token INTEGER NOT NULL REFERENCES party ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    input TEXT NOT NULL,
    min_length INTEGER NOT NULL,
    token TEXT NOT NULL,
    PRIMARY KEY (party_token, number)
) STRICT;

-- An unfinished round on paper becomes a party of one round. It gets its seats and its code when it is continued.
INSERT INTO party
SELECT token + 1, saved_at, 'PAUSED', '', '', 0, 0, token, 'CANCEL', 1, 1
FROM round WHERE origin = 'TABLE' AND finish_order IS NULL;
