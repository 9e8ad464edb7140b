import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../support/client.js";

test("a static file has the same protective headers as the Worker's answers, and a missing script is a 404", async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const [file, answer, missing] = await Promise.all(
    ["/", "/api/health", "/assets/gone.js"].map((path) => fetch(server.origin + path)),
  );
  expect([file.status, file.headers.has("Set-Cookie"), missing.status]).toEqual([200, false, 404]);
  for (const name of ["Content-Security-Policy", "Referrer-Policy", "X-Content-Type-Options", "X-Frame-Options"]) {
    expect([name, file.headers.get(name)]).toEqual([name, answer.headers.get(name) ?? "missing"]);
  }
  expect(await file.text()).not.toMatch(/<script(?![^>]* src=)|(?:src|href)="(?:https?:)?\/\//);
});
