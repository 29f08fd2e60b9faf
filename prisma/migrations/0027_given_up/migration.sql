-- A seat whose attempts ran out did not choose to resign, or to take the game's own way out.
ALTER TABLE "result" ADD COLUMN "gave_up" BOOLEAN NOT NULL DEFAULT false;

WITH "given_up" AS (
    UPDATE "seat" SET "ending" = regexp_replace("ending", '/[a-z]* ', '/out-of-attempts ')
    WHERE "self_reported"::text LIKE '%"gaveUp"%'
    RETURNING "match_id", "seat"
)
UPDATE "result"
SET "gave_up" = true,
    "resigned" = EXISTS (
        SELECT FROM json_array_elements("forfeits") AS "forfeit"
        WHERE "forfeit" ->> 'reason' = 'resigned' AND ("forfeit" ->> 'seat')::int <> ALL ("seats")),
    "withheld" = (
        SELECT json_agg(
            CASE WHEN "place" - 1 = ANY ("seats") THEN regexp_replace("ending", '/[a-z]* ', '/out-of-attempts ') ELSE "ending" END
            ORDER BY "place")
        FROM json_array_elements_text("withheld") WITH ORDINALITY AS "kept" ("ending", "place"))
FROM (SELECT "match_id", array_agg("seat") AS "seats" FROM "given_up" GROUP BY "match_id") AS "matches"
WHERE "result"."match_id" = "matches"."match_id";

CREATE INDEX "result_gave_up_ended_at_match_id_idx" ON "result"("gave_up", "ended_at", "match_id");
