"""The store's schema, as the steps that have led to it."""

# Script n takes a store from `user_version` n to n + 1. A released script never changes.
MIGRATIONS = (
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        began TEXT NOT NULL,
        ended TEXT,
        level TEXT NOT NULL,
        status TEXT NOT NULL,
        match_id TEXT,
        match_target INTEGER,
        match_by_points INTEGER,
        watched INTEGER NOT NULL,
        assisted TEXT NOT NULL,
        source TEXT,
        record TEXT NOT NULL
    );
    CREATE INDEX games_by_match ON games (match_id) WHERE match_id IS NOT NULL;
    """,
    # Three caches, each of which follows from a game's record and goes when that does.
    # They start empty, so this step takes no longer for many games than for none.
    """
    CREATE TABLE reviews (
        digest TEXT PRIMARY KEY,
        version TEXT NOT NULL,
        game INTEGER,
        review BLOB NOT NULL
    );
    CREATE INDEX reviews_by_game ON reviews (game);
    CREATE TABLE summaries (
        game INTEGER PRIMARY KEY,
        own_score INTEGER NOT NULL,
        their_score INTEGER NOT NULL,
        skunk INTEGER NOT NULL,
        deals INTEGER NOT NULL,
        best_hand INTEGER NOT NULL,
        best_cards TEXT NOT NULL,
        dealer_deals INTEGER NOT NULL,
        pone_deals INTEGER NOT NULL,
        own_dealer_pegging INTEGER NOT NULL,
        own_dealer_hand INTEGER NOT NULL,
        own_dealer_crib INTEGER NOT NULL,
        own_pone_pegging INTEGER NOT NULL,
        own_pone_hand INTEGER NOT NULL,
        their_dealer_pegging INTEGER NOT NULL,
        their_dealer_hand INTEGER NOT NULL,
        their_dealer_crib INTEGER NOT NULL,
        their_pone_pegging INTEGER NOT NULL,
        their_pone_hand INTEGER NOT NULL
    );
    CREATE TABLE grades (
        game INTEGER PRIMARY KEY,
        version TEXT NOT NULL,
        own_decisions INTEGER NOT NULL,
        their_decisions INTEGER NOT NULL,
        own_loss REAL NOT NULL,
        their_loss REAL NOT NULL,
        luck REAL NOT NULL
    );
    CREATE TRIGGER record_changed BEFORE INSERT ON games
    WHEN NEW.record != (SELECT record FROM games WHERE id = NEW.id) BEGIN
        DELETE FROM reviews WHERE game = NEW.id;
        DELETE FROM summaries WHERE game = NEW.id;
        DELETE FROM grades WHERE game = NEW.id;
    END;
    CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
        DELETE FROM reviews WHERE game = OLD.id;
        DELETE FROM summaries WHERE game = OLD.id;
        DELETE FROM grades WHERE game = OLD.id;
    END;
    """,
    # Profiles, a row for each seat of a game, and figures from each seat's own side. The games
    # so far were the first profile's, in seat 0. No row of `games` is rewritten, which is slow.
    """
    ALTER TABLE games ADD COLUMN form TEXT NOT NULL DEFAULT 'standard';
    CREATE TABLE profiles (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL);
    INSERT INTO profiles VALUES (1, '');
    CREATE TABLE participants (
        game INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        kind TEXT NOT NULL,
        level TEXT NOT NULL,
        profile INTEGER,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
    INSERT INTO participants
    SELECT id, seat, kind, CASE seat WHEN 1 THEN level ELSE '' END, profile
    FROM games CROSS JOIN (
        SELECT 0 AS seat, 'person' AS kind, 1 AS profile UNION ALL SELECT 1, 'computer', NULL
    );

    DROP TRIGGER record_changed;
    DROP TRIGGER game_deleted;
    ALTER TABLE summaries RENAME TO old_summaries;
    CREATE TABLE summaries (
        game INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        own_score INTEGER NOT NULL,
        their_score INTEGER NOT NULL,
        skunk INTEGER NOT NULL,
        deals INTEGER NOT NULL,
        best_hand INTEGER NOT NULL,
        best_cards TEXT NOT NULL,
        dealer_deals INTEGER NOT NULL,
        pone_deals INTEGER NOT NULL,
        own_dealer_pegging INTEGER NOT NULL,
        own_dealer_hand INTEGER NOT NULL,
        own_dealer_crib INTEGER NOT NULL,
        own_pone_pegging INTEGER NOT NULL,
        own_pone_hand INTEGER NOT NULL,
        their_dealer_pegging INTEGER NOT NULL,
        their_dealer_hand INTEGER NOT NULL,
        their_dealer_crib INTEGER NOT NULL,
        their_pone_pegging INTEGER NOT NULL,
        their_pone_hand INTEGER NOT NULL,
        their_dealer_deals INTEGER NOT NULL,
        their_pone_deals INTEGER NOT NULL,
        won INTEGER NOT NULL,
        third_score INTEGER,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
    INSERT INTO summaries SELECT
        game, 0, own_score, their_score, skunk, deals, best_hand, best_cards,
        dealer_deals, pone_deals,
        own_dealer_pegging, own_dealer_hand, own_dealer_crib, own_pone_pegging, own_pone_hand,
        their_dealer_pegging, their_dealer_hand, their_dealer_crib,
        their_pone_pegging, their_pone_hand,
        pone_deals, dealer_deals, own_score >= 121, NULL
    FROM old_summaries;
    DROP TABLE old_summaries;
    ALTER TABLE grades RENAME TO old_grades;
    CREATE TABLE grades (
        game INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        version TEXT NOT NULL,
        own_decisions INTEGER NOT NULL,
        their_decisions INTEGER NOT NULL,
        own_loss REAL NOT NULL,
        their_loss REAL NOT NULL,
        luck REAL NOT NULL,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
    INSERT INTO grades
    SELECT game, 0, version, own_decisions, their_decisions, own_loss, their_loss, luck
    FROM old_grades;
    DROP TABLE old_grades;
    CREATE TRIGGER record_changed BEFORE INSERT ON games
    WHEN NEW.record != (SELECT record FROM games WHERE id = NEW.id) BEGIN
        DELETE FROM reviews WHERE game = NEW.id;
        DELETE FROM summaries WHERE game = NEW.id;
        DELETE FROM grades WHERE game = NEW.id;
    END;
    CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
        DELETE FROM participants WHERE game = OLD.id;
        DELETE FROM reviews WHERE game = OLD.id;
        DELETE FROM summaries WHERE game = OLD.id;
        DELETE FROM grades WHERE game = OLD.id;
    END;
    """,
    # Two more caches, for the insights. They start empty, and are filled along with the grades.
    """
    CREATE TABLE tallies (
        game INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        skill TEXT NOT NULL,
        decisions INTEGER NOT NULL,
        cost REAL NOT NULL,
        PRIMARY KEY (game, seat, skill)
    ) WITHOUT ROWID;
    CREATE TABLE slips (
        game INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        theme TEXT NOT NULL,
        number INTEGER NOT NULL,
        mark INTEGER NOT NULL,
        cost REAL NOT NULL,
        PRIMARY KEY (game, seat, theme, number)
    ) WITHOUT ROWID;
    CREATE TRIGGER grade_deleted AFTER DELETE ON grades BEGIN
        DELETE FROM tallies WHERE game = OLD.game AND seat = OLD.seat;
        DELETE FROM slips WHERE game = OLD.game AND seat = OLD.seat;
    END;
    """,
    # Practice. Levels, streaks and the schedule of mistakes all follow from these rows.
    """
    CREATE TABLE answers (
        id INTEGER PRIMARY KEY,
        profile INTEGER NOT NULL,
        given TEXT NOT NULL,
        course TEXT NOT NULL,
        theme TEXT NOT NULL,
        drill TEXT NOT NULL,
        was_right INTEGER NOT NULL,
        day TEXT
    );
    """,
    # Tables of friends far away, and which games of the history were played at them. `winner` is
    # a side, which the record of a resigned game does not tell.
    """
    CREATE TABLE sittings (
        id TEXT PRIMARY KEY,
        profile INTEGER NOT NULL,
        server TEXT NOT NULL,
        began TEXT NOT NULL,
        assisted TEXT NOT NULL,
        played TEXT NOT NULL,
        state TEXT NOT NULL
    );
    CREATE TABLE friend_games (
        sitting TEXT NOT NULL,
        number INTEGER NOT NULL,
        game INTEGER NOT NULL,
        winner INTEGER NOT NULL,
        PRIMARY KEY (sitting, number)
    ) WITHOUT ROWID;
    CREATE TRIGGER profile_deleted AFTER DELETE ON profiles BEGIN
        DELETE FROM sittings WHERE profile = OLD.id;
    END;
    """,
    # Any number of games may wait, and no question reads the whole of `games`. The figures that
    # go were made at the wrong stakes, from another seat's review, or from a deal in progress.
    """
    ALTER TABLE games ADD COLUMN waiting INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN played INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN standing TEXT;
    UPDATE games SET waiting = 1 WHERE status = 'playing' AND (
        source NOTNULL OR NOT json_valid(record) OR json_array_length(record, '$.deals')
    );
    CREATE INDEX games_waiting ON games (played) WHERE waiting;
    CREATE INDEX games_by_play ON games (played);
    CREATE INDEX games_by_end ON games (coalesce(ended, began));
    CREATE INDEX games_by_seed ON games (
        CASE WHEN json_valid(record) THEN json_extract(record, '$.seed') END
    );
    CREATE INDEX friend_games_by_game ON friend_games (game);
    DELETE FROM summaries WHERE game IN (SELECT id FROM games WHERE waiting);
    DELETE FROM grades WHERE seat != 0
    OR game IN (SELECT id FROM games WHERE match_id NOTNULL AND match_by_points);
    DROP TRIGGER record_changed;
    CREATE TRIGGER record_changed BEFORE INSERT ON games
    WHEN (SELECT record != NEW.record OR status = 'playing' FROM games WHERE id = NEW.id) BEGIN
        DELETE FROM reviews WHERE game = NEW.id;
        DELETE FROM summaries WHERE game = NEW.id;
        DELETE FROM grades WHERE game = NEW.id;
    END;
    """,
    # A game with friends is a row of `games` from its start. `old_friends` moves those so far.
    """
    ALTER TABLE games ADD COLUMN resigned INTEGER;
    ALTER TABLE games ADD COLUMN meeting TEXT;
    ALTER TABLE participants ADD COLUMN friend TEXT NOT NULL DEFAULT '';
    CREATE TABLE friends (
        id TEXT PRIMARY KEY,
        profile INTEGER NOT NULL,
        name TEXT NOT NULL,
        secret TEXT NOT NULL,
        server TEXT NOT NULL,
        met TEXT NOT NULL
    );
    DROP TRIGGER profile_deleted;
    CREATE TRIGGER profile_deleted AFTER DELETE ON profiles BEGIN
        DELETE FROM friends WHERE profile = OLD.id;
    END;
    """,
    # Games with real cards, seats on phones, and the hands that each profile has kept from Study.
    """
    ALTER TABLE games ADD COLUMN real_cards INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX games_with_real_cards ON games (match_id) WHERE real_cards;
    ALTER TABLE participants ADD COLUMN phone TEXT NOT NULL DEFAULT '';
    CREATE TABLE kept_hands (
        id TEXT PRIMARY KEY,
        profile INTEGER NOT NULL,
        kept TEXT NOT NULL,
        line TEXT NOT NULL,
        move TEXT NOT NULL,
        best TEXT NOT NULL,
        mark INTEGER NOT NULL,
        theme TEXT NOT NULL,
        note TEXT NOT NULL
    );
    """,
)
KEEPS_FRIENDS = 8  # The first version with that table.
KEEPS_WAITING = 7  # The first version with that column. SQL alone cannot fill it for matches.
