// The slow phone on which the page is measured.

/** Two profiles go by the name "slow 4G". Throughput is in bytes a second. */
export const NETWORKS = {
  "Lighthouse's: 150 ms, 1.6 Mbit/s": { latency: 150, downloadThroughput: 204_800, uploadThroughput: 96_000 },
  "DevTools': 562 ms, 1.44 Mbit/s": { latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 },
};

/** A browser that has never been here. */
export const newPhone = (browser, locale, options) =>
  browser.newContext({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    isMobile: true,
    locale,
    ...options,
  });

/** A new tab on `phone`, with a CPU `rate` times slower. */
export async function slowTab(phone, { network = Object.values(NETWORKS)[0], rate = 4 } = {}) {
  const page = await phone.newPage();
  const devtools = await phone.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, ...network });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  return page;
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
