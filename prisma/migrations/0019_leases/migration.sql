CREATE TABLE "league_account" (
    "league_id" TEXT NOT NULL,
    "payer" INTEGER NOT NULL,
    "sides" INTEGER[],
    "budget" DOUBLE PRECISION,
    "sums" JSON NOT NULL,
    "peaks" JSON NOT NULL,

    CONSTRAINT "league_account_pkey" PRIMARY KEY ("league_id","payer")
);

CREATE TABLE "league_machine" (
    "league_id" TEXT NOT NULL,
    "side" INTEGER NOT NULL,
    "id" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "since" DOUBLE PRECISION NOT NULL,
    "seen_at" DOUBLE PRECISION NOT NULL,
    "stopped" TEXT,
    "sides" INTEGER[],
    "seats" JSON NOT NULL,
    "held" DOUBLE PRECISION NOT NULL,
    "sums" JSON NOT NULL,

    CONSTRAINT "league_machine_pkey" PRIMARY KEY ("league_id","side","id")
);
