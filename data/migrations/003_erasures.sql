BEGIN IMMEDIATE;

-- Erasures that were confirmed and are not finished. Each takes many short transactions, so a kill can cut it short.
CREATE TABLE erasures (
    whose TEXT NOT NULL CHECK (whose IN ('user', 'server')),
    target INTEGER NOT NULL,
    display_name TEXT NOT NULL,
    survey TEXT,  -- JSON: where and how the user shows, noted before anything that says so is erased
    PRIMARY KEY (whose, target)
);

PRAGMA user_version = 3;
COMMIT;
