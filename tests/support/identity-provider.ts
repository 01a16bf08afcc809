import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

const KEY = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });

/** A real OpenID Connect provider on loopback. It signs in whoever `nextPerson` last named, or cancels for null. */
export async function identityProvider(redirectUri: string, { claimsInIdToken = false } = {}) {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const client = { client_id: "hat", client_secret: "a secret", redirect_uris: [redirectUri] };
  let [person, remembers] = [null, false];
  const provider = new Provider(issuer, {
    clients: [client],
    jwks: { keys: [KEY] },
    cookies: { keys: ["a cookie key"] },
    claims: {
      openid: ["sub", "hd", "idp"],
      email: ["email", "email_verified"],
      profile: ["name", "preferred_username", "tid", "oid"],
    },
    conformIdTokenClaims: !claimsInIdToken,
    features: { devInteractions: { enabled: false } },
    ttl: Object.fromEntries(
      ["AccessToken", "Grant", "IdToken", "Interaction", "Session"].map((it) => [it, 600]),
    ),
    findAccount: (_context, accountId) => ({ accountId, claims: () => person }),
  });
  let hangsOn = "";
  const serve = provider.callback();
  server.on("request", async (request, response) => {
    if (hangsOn && request.url!.includes(hangsOn)) return;
    // It takes the prompt that Google knows.
    if (!remembers) request.headers.cookie = request.headers.cookie?.replace(/_session[^;]*;?/g, "") ?? "";
    request.url = request.url!.replace("prompt=select_account", "prompt=login");
    if (!request.url.startsWith("/interaction/")) return serve(request, response);
    if (!person) return provider.interactionFinished(request, response, { error: "access_denied" });
    const grant = new provider.Grant({ accountId: person.sub, clientId: client.client_id });
    grant.addOIDCScope("openid email profile");
    const result = { login: { accountId: person.sub }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  });
  return {
    issuer,
    settings: (prefix: string) => ({
      [`${prefix}_ISSUER`]: issuer,
      [`${prefix}_CLIENT_ID`]: client.client_id,
      [`${prefix}_CLIENT_SECRET`]: client.client_secret,
    }),
    nextPerson: (claims: object | null) => void (person = claims),
    /** Whether it lets the browser's last person straight through, if not asked to do otherwise. */
    remember: (on: boolean) => void (remembers = on),
    /** It never answers a request whose address has this in it. */
    hangOn: (part: string) => void (hangsOn = part),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
