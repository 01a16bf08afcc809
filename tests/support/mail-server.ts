import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";

const PASSWORD = "p@ss/word";

function bodyOf(message: string) {
  const [head, ...parts] = message.split("\r\n\r\n");
  const body = parts.join("\n\n");
  if (/Encoding: base64/.test(head!)) return Buffer.from(body, "base64").toString();
  return decodeURIComponent(body.replaceAll("=\r\n", "").replace(/=([\dA-F]{2})/g, "%$1"));
}

/** A real SMTP server on loopback, which asks for a password and keeps what it is sent. */
export async function mailServer() {
  const inbox: { to: string[]; raw: string; body: string; link: string }[] = [];
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    disabledCommands: ["STARTTLS"],
    onAuth: ({ password }, _session, done) =>
      password === PASSWORD ? done(null, { user: "hat" }) : done(new Error("Wrong password")),
    async onData(stream, { envelope }, done) {
      const raw = await text(stream);
      const body = bodyOf(raw);
      inbox.push({
        to: envelope.rcptTo.map(({ address }) => address),
        raw,
        body,
        link: /http\S+/.exec(body)![0],
      });
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `smtp://hat:${encodeURIComponent(PASSWORD)}@127.0.0.1:${server.server.address().port}`,
    mailTo: (email: string) => inbox.filter(({ to }) => to.includes(email)),
    close: () => new Promise((done) => server.close(done)),
  };
}
