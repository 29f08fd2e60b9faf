ALTER TABLE "duel_side" ADD COLUMN "fault" TEXT, ADD COLUMN "fault_status" INTEGER;
