BEGIN IMMEDIATE;

-- So that searching a library reads its entries' names, and not their bodies.
CREATE INDEX entries_by_name ON documents (realm, id, json_extract(body, '$.names')) WHERE kind = 'library.entry';

PRAGMA user_version = 4;
COMMIT;
