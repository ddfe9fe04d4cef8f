-- +goose Up
CREATE TABLE journal (
  tab TEXT NOT NULL, -- the table's id
  number INTEGER NOT NULL,
  at INTEGER NOT NULL,
  entry TEXT NOT NULL, -- JSON
  PRIMARY KEY (tab, number)
) STRICT, WITHOUT ROWID;

-- A browser's secret is known by its SHA-256 alone.

CREATE TABLE guests (
  profile INTEGER PRIMARY KEY REFERENCES profiles,
  secret BLOB NOT NULL UNIQUE,
  seen INTEGER NOT NULL
) STRICT;

CREATE TABLE owners (
  secret BLOB PRIMARY KEY,
  number INTEGER NOT NULL -- in the order that they were added
) STRICT, WITHOUT ROWID;
