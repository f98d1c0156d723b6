BEGIN IMMEDIATE;

-- The newest version of each kind of document that has run on this file.
CREATE TABLE kinds (kind TEXT PRIMARY KEY, version INTEGER NOT NULL);

-- A realm is a server or a DM; a place is a table's channel.
CREATE TABLE documents (
    realm INTEGER NOT NULL,
    id TEXT NOT NULL,
    kind TEXT NOT NULL,
    version INTEGER NOT NULL,
    rev TEXT NOT NULL,
    owner INTEGER,
    place INTEGER,
    shelved INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (realm, id)
);
CREATE INDEX documents_by_place ON documents (realm, place, shelved);
CREATE INDEX documents_by_owner ON documents (owner, realm, shelved);

CREATE TABLE events (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    interaction INTEGER NOT NULL UNIQUE,
    realm INTEGER NOT NULL,
    place INTEGER NOT NULL,
    actor INTEGER NOT NULL,
    audience TEXT NOT NULL CHECK (audience IN ('table', 'actor', 'nobody')),
    undoable INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    sheets TEXT NOT NULL,  -- JSON: the ids of the sheets it is about, each with its owner
    dice TEXT NOT NULL,    -- JSON: [sides, face] of every die, secret ones too; never shown
    tally TEXT NOT NULL,   -- JSON: [sheet, sides, count, sum] of the dice that the table saw
    typed_roll TEXT NOT NULL,
    summary TEXT NOT NULL  -- JSON: what /history shows, in both languages
);
CREATE INDEX events_by_place ON events (realm, place, seq);
CREATE INDEX events_to_undo ON events (realm, place, seq) WHERE undoable AND NOT undone;
CREATE INDEX events_by_actor ON events (actor, realm, seq);

-- Each document before and after an event, as JSON rows; NULL where it did not exist.
CREATE TABLE images (
    event INTEGER NOT NULL REFERENCES events (seq) ON DELETE CASCADE,
    document TEXT NOT NULL,
    owner INTEGER,
    before TEXT,
    after TEXT,
    PRIMARY KEY (event, document)
);

PRAGMA application_id = 1129661001; -- "CUBI"
PRAGMA user_version = 1;
COMMIT;
