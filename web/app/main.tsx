// The entry point, and the only module that starts anything by being imported.
import "./index.css";
import { render } from "preact";
import { createDevice, DeviceContext } from "../browser/device.ts";
import { hasKey, takeKeyFromAddress } from "../browser/key-in-link.ts";
import { installOffline } from "../browser/offline.ts";
import { watchAddress } from "../browser/router.ts";
import { WasServed } from "../home/after-first-frame.tsx";
import { language, loadLanguage, NO_CATALOGUE, preferredLanguage } from "../texts/index.ts";
import { cleanAddress } from "./clean-address.ts";
import { keepFocus } from "./focus.ts";
import { loadServedScreen, Screen } from "./routes.tsx";

function start(root: HTMLElement): void {
  const device = createDevice();
  const offline = installOffline(language);
  language.subscribe((tag) => {
    document.documentElement.lang = tag;
  });
  takeKeyFromAddress();
  cleanAddress();
  keepFocus(root);
  const wasServed = root.hasChildNodes();
  root.replaceChildren();
  watchAddress().subscribe((address) => {
    // Between two screens is the one moment at which a reload interrupts nothing.
    if (offline.isOutdated.peek()) return location.reload();
    // A key link that is opened over its own table changes only the fragment, and has to start the page afresh.
    if (hasKey(address)) return location.reload();
    render(
      <DeviceContext value={device}>
        <WasServed value={wasServed}>
          <Screen key={address} address={address} />
        </WasServed>
      </DeviceContext>,
      root,
    );
  });
  // The home screen needs no such moment, as long as nobody has touched it.
  offline.isOutdated.subscribe((isOutdated) => {
    if (isOutdated && location.pathname === "/" && !device.taps.hasBeenTouched) location.reload();
  });
}

const root = document.getElementById("app");
if (root) {
  Promise.all([loadLanguage(preferredLanguage()), loadServedScreen(location.pathname)]).then(
    () => start(root),
    () => root.prepend(NO_CATALOGUE),
  );
}
