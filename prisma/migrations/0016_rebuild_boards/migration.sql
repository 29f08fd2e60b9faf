-- Boards that were begun before 0009 may hold entries that do not count, or have matches on the wrong day. An arena
-- that is that old, and has not rebuilt them since, does so.
DO $$
DECLARE
  upgraded timestamptz;
BEGIN
  -- Prisma's shadow database has no history.
  IF to_regclass('_prisma_migrations') IS NULL THEN RETURN; END IF;
  SELECT "finished_at" INTO upgraded FROM "_prisma_migrations" WHERE "migration_name" = '0009_no_shows';
  IF upgraded > (SELECT min("finished_at") FROM "_prisma_migrations")
    AND EXISTS (SELECT FROM "ledger_entry")
    AND NOT EXISTS (SELECT FROM "generation" WHERE "state" = 'building' OR "started_at" >= upgraded)
  THEN
    INSERT INTO "generation" ("state", "seq", "started_at") VALUES ('building', 0, clock_timestamp());
  END IF;
END $$;
