CREATE TABLE "Strike" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "until" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Strike_pkey" PRIMARY KEY ("key")
);

CREATE INDEX "Strike_until_idx" ON "Strike"("until");
