-- What a release stored stays, under no judge's key.
ALTER TABLE "analysis" DROP CONSTRAINT "analysis_pkey",
ADD COLUMN "judge" TEXT NOT NULL DEFAULT '',
ADD COLUMN "summary" JSON,
ADD CONSTRAINT "analysis_pkey" PRIMARY KEY ("match_id", "judge");
