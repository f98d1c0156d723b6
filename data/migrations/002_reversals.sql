BEGIN IMMEDIATE;

-- Which events each /undo or /redo took back. A redo takes back an undo.
CREATE TABLE reversals (
    interaction INTEGER NOT NULL,
    event INTEGER NOT NULL REFERENCES events (seq) ON DELETE CASCADE,
    redo INTEGER NOT NULL,
    PRIMARY KEY (interaction, event)
);
CREATE INDEX reversals_by_event ON reversals (event);

PRAGMA user_version = 2;
COMMIT;
