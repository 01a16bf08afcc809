-- Tells the instances that listen which game has changed, whatever code changed it. A notice is the game's id. If
-- only a table's version rose, the table's id and that version follow.

CREATE FUNCTION notify_of_game() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_notify('hat_games', OLD.id);
  RETURN NULL;
END $$;

CREATE TRIGGER revised AFTER UPDATE OF revision OR DELETE ON "Game"
  FOR EACH ROW EXECUTE FUNCTION notify_of_game();

CREATE FUNCTION notify_of_table() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW.drawing <> OLD.drawing OR NEW."hostId" IS DISTINCT FROM OLD."hostId" THEN
    PERFORM pg_notify('hat_games', NEW."gameId");
  ELSIF NEW.version <> OLD.version THEN
    PERFORM pg_notify('hat_games', concat_ws(' ', NEW."gameId", NEW.id, NEW.version));
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER changed AFTER UPDATE OF version, drawing, "hostId" ON "Table"
  FOR EACH ROW EXECUTE FUNCTION notify_of_table();
