// Tells the browser's client which routes there are. It holds only types, so no server code reaches the browser.
// It is not a .d.ts file, because the type check skips those and would miss a route that has moved.
import type {} from "@/lib/client/api-types";

declare module "@/lib/client/api-types" {
  interface ApiRoutes {
    "/api/account": typeof import("./account/route");
    "/api/account/links": typeof import("./account/links/route");
    "/api/account/password": typeof import("./account/password/route");
    "/api/account/providers/[provider]": typeof import("./account/providers/[provider]/route");
    "/api/account/retention": typeof import("./account/retention/route");
    "/api/auth/callback/[provider]": typeof import("./auth/callback/[provider]/route");
    "/api/classes": typeof import("./classes/route");
    "/api/classes/[id]": typeof import("./classes/[id]/route");
    "/api/classes/[id]/students": typeof import("./classes/[id]/students/route");
    "/api/classes/students/[id]": typeof import("./classes/students/[id]/route");
    "/api/demo": typeof import("./demo/route");
    "/api/games": typeof import("./games/route");
    "/api/games/[id]": typeof import("./games/[id]/route");
    "/api/games/[id]/again": typeof import("./games/[id]/again/route");
    "/api/games/[id]/host-link": typeof import("./games/[id]/host-link/route");
    "/api/games/[id]/pictures/[pictureId]": typeof import("./games/[id]/pictures/[pictureId]/route");
    "/api/games/[id]/room": typeof import("./games/[id]/room/route");
    "/api/games/[id]/stream": typeof import("./games/[id]/stream/route");
    "/api/games/[id]/words": typeof import("./games/[id]/words/route");
    "/api/health": typeof import("./health/route");
    "/api/join": typeof import("./join/route");
    "/api/lexicon/clues": typeof import("./lexicon/clues/route");
    "/api/lexicon/drafts": typeof import("./lexicon/drafts/route");
    "/api/lexicon/languages": typeof import("./lexicon/languages/route");
    "/api/lexicon/offers": typeof import("./lexicon/offers/route");
    "/api/lexicon/pictures": typeof import("./lexicon/pictures/route");
    "/api/library": typeof import("./library/route");
    "/api/library/words": typeof import("./library/words/route");
    "/api/pictures": typeof import("./pictures/route");
    "/api/pictures/[id]": typeof import("./pictures/[id]/route");
    "/api/play/games/[id]/again": typeof import("./play/games/[id]/again/route");
    "/api/play/games/[id]/seat": typeof import("./play/games/[id]/seat/route");
    "/api/play/games/[id]/stream": typeof import("./play/games/[id]/stream/route");
    "/api/play/games/[id]/words": typeof import("./play/games/[id]/words/route");
    "/api/play/tables/[id]/commands": typeof import("./play/tables/[id]/commands/route");
    "/api/play/tables/[id]/strokes": typeof import("./play/tables/[id]/strokes/route");
    "/api/privacy/account": typeof import("./privacy/account/route");
    "/api/privacy/classes/[id]": typeof import("./privacy/classes/[id]/route");
    "/api/privacy/students/[id]": typeof import("./privacy/students/[id]/route");
    "/api/reports/export": typeof import("./reports/export/route");
    "/api/reports/hardest": typeof import("./reports/hardest/route");
    "/api/review/answers": typeof import("./review/answers/route");
    "/api/review/classes/[id]/sets/[setId]": typeof import("./review/classes/[id]/sets/[setId]/route");
    "/api/review/demo": typeof import("./review/demo/route");
    "/api/review/pictures/[id]": typeof import("./review/pictures/[id]/route");
    "/api/review/round": typeof import("./review/round/route");
    "/api/review/session": typeof import("./review/session/route");
    "/api/review/settings": typeof import("./review/settings/route");
    "/api/review/students/[id]/code": typeof import("./review/students/[id]/code/route");
    "/api/review/translations/[wordId]": typeof import("./review/translations/[wordId]/route");
    "/api/session": typeof import("./session/route");
    "/api/session/[provider]": typeof import("./session/[provider]/route");
    "/api/sets": typeof import("./sets/route");
    "/api/sets/[id]": typeof import("./sets/[id]/route");
    "/api/sets/[id]/archive": typeof import("./sets/[id]/archive/route");
    "/api/sets/[id]/copy": typeof import("./sets/[id]/copy/route");
    "/api/sets/[id]/export": typeof import("./sets/[id]/export/route");
    "/api/sets/[id]/gaps": typeof import("./sets/[id]/gaps/route");
    "/api/sets/[id]/share": typeof import("./sets/[id]/share/route");
    "/api/sets/[id]/stems": typeof import("./sets/[id]/stems/route");
    "/api/sets/from-text/passage": typeof import("./sets/from-text/passage/route");
    "/api/sets/from-text/words": typeof import("./sets/from-text/words/route");
    "/api/sets/import": typeof import("./sets/import/route");
    "/api/sets/import/similar": typeof import("./sets/import/similar/route");
    "/api/sets/merge": typeof import("./sets/merge/route");
    "/api/sets/shared/[token]": typeof import("./sets/shared/[token]/route");
    "/api/tables/[id]/commands": typeof import("./tables/[id]/commands/route");
    "/api/tables/[id]/host": typeof import("./tables/[id]/host/route");
    "/api/tables/[id]/ledger": typeof import("./tables/[id]/ledger/route");
    "/api/tables/[id]/strokes": typeof import("./tables/[id]/strokes/route");
  }
}
