-- CreateTable
CREATE TABLE "luck" (
    "match_id" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "by_seat" DOUBLE PRECISION[],

    CONSTRAINT "luck_pkey" PRIMARY KEY ("match_id","version")
);
