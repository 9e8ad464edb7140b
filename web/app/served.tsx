// The public pages as HTML. The build runs this, and the Worker puts the result into the page.

import { renderToString } from "preact-render-to-string";
import type { Language } from "../../shared/languages.ts";
import type { PublicPage } from "../../shared/routes.ts";
import { type Device, DeviceContext, WAITS } from "../browser/device.ts";
import { Home } from "../home/home.tsx";
import { HelpPage } from "../learn/help-page.tsx";
import { loadLanguage, t } from "../texts/index.ts";

/** All that drawing these pages asks of a device. */
const UNTOUCHED = { waits: WAITS, taps: { hasBeenTouched: false, lastPlace: null } } as Device;

/** It is drawn by the same components as in the browser, so nothing moves when they take over. */
export async function servedPage(name: PublicPage, language: Language) {
  await loadLanguage(language);
  const { home, learn } = t();
  const { Page, ...texts } = {
    home: { Page: Home, title: `Schocken: ${home.subtitle}`, description: home.tagline },
    rules: { Page: HelpPage, title: learn.page.title, description: learn.page.description },
  }[name];
  const html = renderToString(
    <DeviceContext value={UNTOUCHED}>
      <div class="served">
        <Page />
      </div>
    </DeviceContext>,
  );
  return { ...texts, html };
}
