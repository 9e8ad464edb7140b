import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../support/client.js";

test("a static file has the same protective headers as the Worker's answers, a missing script is a 404, and the home page passes through the Worker", async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const [file, answer, missing] = await Promise.all(
    ["/icon.svg", "/api/health", "/assets/gone.js"].map((path) => fetch(server.origin + path)),
  );
  expect([file.status, file.headers.has("Set-Cookie"), missing.status]).toEqual([200, false, 404]);
  for (const name of ["Content-Security-Policy", "Referrer-Policy", "X-Content-Type-Options", "X-Frame-Options"]) {
    expect([name, file.headers.get(name)]).toEqual([name, answer.headers.get(name) ?? "missing"]);
  }
  const home = await fetch(server.origin);
  const page = await home.text();
  expect(home.headers.has("X-Robots-Tag")).toBe(false);
  expect(page).toContain(`property="og:image" content="${server.origin}/preview.jpg"`);
  expect(page.replaceAll(server.origin, "")).not.toMatch(/<script(?![^>]* src=)|(?:src|href)="(?:https?:)?\/\//);
});
