CREATE TABLE "SignOut" (
    "serial" TEXT NOT NULL,
    "until" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SignOut_pkey" PRIMARY KEY ("serial")
);

CREATE INDEX "SignOut_until_idx" ON "SignOut"("until");
