import { startSeededServer } from "../support/seeds.js";

export const LEGAL_URL = "https://legal.example/notice";
export const LEGAL_TEXT = "Example Club <b>\n1 Example Street";

/** The built Worker with some of its waits shortened. That it keeps the real ones is tested on a fake clock. */
export const startHurried = (waits) => startSeededServer({ vars: { RATE_LIMITS: "off", WAITS: waits } });

export default async function startServers() {
  const [real, hurried] = await Promise.all([
    startSeededServer({ vars: { RATE_LIMITS: "off", LEGAL_URL, LEGAL_TEXT } }),
    startHurried({ hostGone: 1000, botMove: 20, overdueMove: 20, count: 0, result: 0 }),
  ]);
  process.env.ORIGIN = real.origin;
  process.env.HURRIED_ORIGIN = hurried.origin;
  return () => Promise.all([real.stop(), hurried.stop()]);
}
