-- Times are Unix milliseconds. Amounts are millionths of the game's unit, so that sums never depend on their order.

-- +goose Up
PRAGMA application_id = 1886547058; -- "prlr"

-- Of two processes that set out to apply one migration, the second fails on this and rolls back.
CREATE UNIQUE INDEX migrations_once ON goose_db_version (version_id);

CREATE TABLE profiles (
  id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, so that a table left open cannot add to another person's history
  name TEXT NOT NULL UNIQUE -- '' is the one used when none is named
) STRICT;
INSERT INTO profiles (name) VALUES ('');

CREATE TABLE settings (
  profile INTEGER NOT NULL REFERENCES profiles,
  name TEXT NOT NULL,
  changed INTEGER NOT NULL,
  value TEXT NOT NULL, -- JSON
  PRIMARY KEY (profile, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  profile INTEGER NOT NULL REFERENCES profiles,
  uid TEXT NOT NULL,
  kind TEXT NOT NULL,
  began INTEGER NOT NULL,
  counted INTEGER NOT NULL, -- towards progress and drills
  version INTEGER NOT NULL, -- of the header and of its rounds' events
  header TEXT NOT NULL,
  UNIQUE (profile, uid)
) STRICT;
CREATE INDEX games_by_time ON games (profile, kind, began, uid);

CREATE TABLE rounds (
  id INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, so that a late grading cannot land on a replaced round
  game INTEGER NOT NULL REFERENCES games,
  number INTEGER NOT NULL,
  ended INTEGER NOT NULL,
  net INTEGER NOT NULL,
  graded INTEGER NOT NULL DEFAULT 0,
  expected INTEGER NOT NULL DEFAULT 0,
  decisions INTEGER NOT NULL DEFAULT 0,
  mistakes INTEGER NOT NULL DEFAULT 0,
  cost INTEGER NOT NULL DEFAULT 0,
  tallies TEXT NOT NULL, -- JSON: whole numbers by name
  events TEXT NOT NULL,
  UNIQUE (game, number)
) STRICT;
CREATE INDEX rounds_summed ON rounds (game, number, mistakes, graded, decisions, cost, net, expected);
CREATE INDEX rounds_to_grade ON rounds (id) WHERE NOT graded;

CREATE TABLE decisions (
  round INTEGER NOT NULL REFERENCES rounds,
  event INTEGER NOT NULL, -- how many of the round's events came before
  topic TEXT NOT NULL,
  spot TEXT NOT NULL,
  played TEXT NOT NULL,
  best TEXT NOT NULL,
  grade TEXT NOT NULL,
  mistake INTEGER NOT NULL,
  cost INTEGER NOT NULL,
  PRIMARY KEY (round, event)
) STRICT, WITHOUT ROWID;

CREATE TABLE cards (
  profile INTEGER NOT NULL REFERENCES profiles,
  kind TEXT NOT NULL,
  key TEXT NOT NULL,
  topic TEXT NOT NULL,
  game TEXT NOT NULL, -- the uid, round and event of the latest such mistake; the game may since have been deleted
  round INTEGER NOT NULL,
  event INTEGER NOT NULL,
  changed INTEGER NOT NULL,
  due INTEGER NOT NULL,
  reviewed INTEGER NOT NULL, -- 0 before the first answer
  stability REAL NOT NULL,
  difficulty REAL NOT NULL,
  reviews INTEGER NOT NULL,
  lapses INTEGER NOT NULL,
  version INTEGER NOT NULL,
  position TEXT NOT NULL,
  UNIQUE (profile, kind, key)
) STRICT;
CREATE INDEX cards_by_due ON cards (profile, kind, due, topic);

CREATE TABLE answers (
  profile INTEGER NOT NULL REFERENCES profiles,
  kind TEXT NOT NULL,
  at INTEGER NOT NULL,
  uid TEXT NOT NULL,
  drill TEXT NOT NULL,
  topic TEXT NOT NULL,
  spot TEXT NOT NULL,
  correct INTEGER NOT NULL,
  millis INTEGER NOT NULL,
  PRIMARY KEY (profile, kind, at, uid)
) STRICT, WITHOUT ROWID;

-- The next three tables are sums over counted games. Only the triggers write them.

CREATE TABLE tallies (
  profile INTEGER NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL,
  value INTEGER NOT NULL,
  PRIMARY KEY (profile, kind, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE minutes (
  profile INTEGER NOT NULL, kind TEXT NOT NULL, minute INTEGER NOT NULL,
  rounds INTEGER NOT NULL, decisions INTEGER NOT NULL, mistakes INTEGER NOT NULL,
  cost INTEGER NOT NULL, net INTEGER NOT NULL, expected INTEGER NOT NULL,
  PRIMARY KEY (profile, kind, minute)
) STRICT, WITHOUT ROWID;

CREATE TABLE spots (
  profile INTEGER NOT NULL, kind TEXT NOT NULL, topic TEXT NOT NULL, spot TEXT NOT NULL,
  decisions INTEGER NOT NULL, mistakes INTEGER NOT NULL, cost INTEGER NOT NULL,
  PRIMARY KEY (profile, kind, topic, spot)
) STRICT, WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER round_added AFTER INSERT ON rounds BEGIN
  INSERT INTO tallies SELECT profile, kind, t.key, t.value FROM games, json_each(new.tallies) AS t
  WHERE games.id = new.game AND counted
  ON CONFLICT DO UPDATE SET value = value + excluded.value;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER round_graded AFTER UPDATE OF graded ON rounds BEGIN
  INSERT INTO minutes SELECT profile, kind, new.ended / 60000, 1, new.decisions, new.mistakes, new.cost, new.net, new.expected
  FROM games WHERE id = new.game AND counted
  ON CONFLICT DO UPDATE SET rounds = rounds + 1, decisions = decisions + new.decisions, mistakes = mistakes + new.mistakes,
    cost = cost + new.cost, net = net + new.net, expected = expected + new.expected;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER round_removed BEFORE DELETE ON rounds BEGIN
  DELETE FROM decisions WHERE round = old.id;
  INSERT INTO tallies SELECT profile, kind, t.key, -t.value FROM games, json_each(old.tallies) AS t
  WHERE games.id = old.game AND counted
  ON CONFLICT DO UPDATE SET value = value + excluded.value;
  UPDATE minutes SET rounds = rounds - 1, decisions = decisions - old.decisions, mistakes = mistakes - old.mistakes,
    cost = cost - old.cost, net = net - old.net, expected = expected - old.expected
  WHERE old.graded AND (profile, kind, minute) = (SELECT profile, kind, old.ended / 60000 FROM games WHERE id = old.game AND counted);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER decision_added AFTER INSERT ON decisions BEGIN
  INSERT INTO spots SELECT profile, kind, new.topic, new.spot, 1, new.mistake, new.cost
  FROM rounds JOIN games ON games.id = rounds.game WHERE rounds.id = new.round AND counted
  ON CONFLICT DO UPDATE SET decisions = decisions + 1, mistakes = mistakes + new.mistake, cost = cost + new.cost;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER decision_removed BEFORE DELETE ON decisions BEGIN
  UPDATE spots SET decisions = decisions - 1, mistakes = mistakes - old.mistake, cost = cost - old.cost
  WHERE (profile, kind, topic, spot) = (SELECT profile, kind, old.topic, old.spot
    FROM rounds JOIN games ON games.id = rounds.game WHERE rounds.id = old.round AND counted);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER game_removed BEFORE DELETE ON games BEGIN
  DELETE FROM rounds WHERE game = old.id;
END;
-- +goose StatementEnd
