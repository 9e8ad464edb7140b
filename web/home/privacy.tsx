import { useEffect, useState } from "preact/hooks";
import { request } from "../app/api.ts";
import { t } from "../texts/index.ts";
import { Link } from "../ui/link.tsx";
import { PageFrame } from "../ui/page-frame.tsx";
import { Entries, Prose } from "../ui/prose.tsx";

export function Privacy() {
  const words = t().home;
  const [legal, setLegal] = useState<string | null>(null);
  useEffect(() => {
    request<{ legal: string | null }>("/api/site").then((site) => site.ok && setLegal(site.value.legal));
  }, []);
  return (
    <PageFrame title={words.privacy}>
      <Prose>
        <Entries entries={words.privacyText} />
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
