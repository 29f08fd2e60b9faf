ALTER TABLE "claim" ADD COLUMN "tenure" INTEGER NOT NULL DEFAULT 0;

ALTER TABLE "result"
    ADD COLUMN "idle" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "resigned" BOOLEAN NOT NULL DEFAULT false;

UPDATE "result"
SET "idle" = "reason" = 'idle' OR coalesce("forfeits"::text, '') LIKE '%"idle"%',
    "resigned" = "reason" = 'resigned' OR coalesce("forfeits"::text, '') LIKE '%"resigned"%'
WHERE "reason" IN ('idle', 'resigned') OR "forfeits"::text LIKE '%"reason"%';

CREATE INDEX "result_idle_ended_at_match_id_idx" ON "result"("idle", "ended_at", "match_id");
CREATE INDEX "result_resigned_ended_at_match_id_idx" ON "result"("resigned", "ended_at", "match_id");
