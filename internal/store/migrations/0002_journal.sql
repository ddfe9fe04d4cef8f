-- +goose Up
CREATE TABLE journal (
  tab TEXT NOT NULL, -- the table's id
  number INTEGER NOT NULL,
  at INTEGER NOT NULL,
  entry TEXT NOT NULL, -- JSON
  PRIMARY KEY (tab, number)
) STRICT, WITHOUT ROWID;
