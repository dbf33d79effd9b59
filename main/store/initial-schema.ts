/** The tables of version 1. A new database starts with these, and then runs the upgraders. */
export const INITIAL_SCHEMA = `
  CREATE TABLE campaign (id TEXT PRIMARY KEY CHECK (id = 'campaign'), data TEXT NOT NULL) STRICT;
  CREATE TABLE agenda (id TEXT PRIMARY KEY CHECK (id = 'agenda'), data TEXT NOT NULL) STRICT;
  CREATE TABLE encounters (id TEXT PRIMARY KEY, data TEXT NOT NULL) STRICT;
  CREATE TABLE entries (id TEXT PRIMARY KEY, data TEXT NOT NULL) STRICT;
  CREATE TABLE entryNotes (id TEXT PRIMARY KEY, data TEXT NOT NULL) STRICT;
  CREATE TABLE characters (id TEXT PRIMARY KEY, data TEXT NOT NULL) STRICT;
  CREATE TABLE portraits (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;

  CREATE TABLE sessions (
    id TEXT PRIMARY KEY,
    data TEXT NOT NULL,
    number INTEGER NOT NULL AS (data ->> 'number') STORED UNIQUE
  ) STRICT;

  -- Lists and searches read these narrow tables, and so never page through whole characters.
  CREATE TABLE roster (
    id TEXT NOT NULL UNIQUE REFERENCES characters ON DELETE CASCADE,
    status TEXT NOT NULL,
    sort TEXT NOT NULL,
    words TEXT NOT NULL,
    origin TEXT,
    PRIMARY KEY (status, sort, id)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE tags (
    tag TEXT NOT NULL,
    id TEXT NOT NULL REFERENCES characters ON DELETE CASCADE,
    PRIMARY KEY (tag, id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX tags_of ON tags (id);

  CREATE TABLE bonds (
    id TEXT PRIMARY KEY,
    data TEXT NOT NULL,
    began_number INTEGER NOT NULL,
    kind TEXT NOT NULL AS (data ->> 'kind') STORED,
    place INTEGER NOT NULL AS (data ->> 'order') STORED,
    present INTEGER NOT NULL AS (data ->> 'ended' IS NULL) STORED,
    holder TEXT NOT NULL AS (data ->> 'holder') STORED REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    held TEXT NOT NULL AS (data ->> 'held') STORED REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    began_in TEXT AS (data ->> '$.began.session') STORED REFERENCES sessions DEFERRABLE INITIALLY DEFERRED,
    ended_in TEXT AS (data ->> '$.ended.session') STORED REFERENCES sessions DEFERRABLE INITIALLY DEFERRED,
    CHECK (holder <> held)
  ) STRICT;
  CREATE UNIQUE INDEX bonds_held_once ON bonds (held) WHERE present;
  CREATE INDEX bonds_holder ON bonds (holder, present);
  CREATE INDEX bonds_held ON bonds (held, present);
  CREATE INDEX bonds_ledger ON bonds (present DESC, began_number DESC, holder, place);

  CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    label TEXT NOT NULL,
    at TEXT NOT NULL,
    session TEXT,
    encounter TEXT,
    events TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0 CHECK (undone IN (0, 1))
  ) STRICT;
  CREATE INDEX journal_session ON journal (session) WHERE events <> '[]';
  CREATE INDEX journal_encounter ON journal (encounter) WHERE events <> '[]';
  CREATE INDEX journal_undone ON journal (id) WHERE undone;

  CREATE TABLE undo (
    step INTEGER PRIMARY KEY REFERENCES journal ON DELETE CASCADE,
    burst TEXT,
    changes TEXT NOT NULL
  ) STRICT;
`
