CREATE TABLE "Invitation" (
    "token" TEXT NOT NULL,
    "workspaceId" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("token"),
    CONSTRAINT "Invitation_workspaceId_fkey" FOREIGN KEY ("workspaceId") REFERENCES "Workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "Invitation_workspaceId_email_key" ON "Invitation"("workspaceId", "email");

CREATE TABLE "FormerWordId" (
    "formerId" TEXT NOT NULL,
    "wordId" TEXT NOT NULL,

    CONSTRAINT "FormerWordId_pkey" PRIMARY KEY ("formerId", "wordId"),
    CONSTRAINT "FormerWordId_wordId_fkey" FOREIGN KEY ("wordId") REFERENCES "Word"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "FormerWordId_wordId_idx" ON "FormerWordId"("wordId");
