import { useEffect, useState } from "preact/hooks";
import { request } from "../browser/api.ts";
import { t } from "../texts/index.ts";
import { privacyTexts } from "../texts/privacy.ts";
import { Link } from "../ui/controls/link.tsx";
import { PageFrame } from "../ui/page/page-frame.tsx";
import { Entries, Prose } from "../ui/page/prose.tsx";

/** The answer of `GET /api/site`. */
interface Site {
  legal: string | null;
  legalText?: string;
  storage?: string;
}

export function Privacy() {
  const words = privacyTexts();
  const [{ legal, legalText, storage }, setSite] = useState<Site>({ legal: null });
  useEffect(() => {
    request<Site>("/api/site").then((site) => site.ok && setSite(site.value));
  }, []);
  return (
    <PageFrame title={t().home.privacy}>
      {legalText && (
        <section class="prose" translate={false}>
          <h2>{words.operator}</h2>
          <address>{legalText}</address>
        </section>
      )}
      <Prose>
        <Entries entries={storage === "eu" ? [...words.entries, words.storedInEu] : words.entries} />
      </Prose>
      {legal && (
        <a class="link" href={legal}>
          {words.legal}
        </a>
      )}
      <Link to="/">{t().common.home}</Link>
    </PageFrame>
  );
}
