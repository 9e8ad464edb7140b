import { t } from "../texts/index.ts";
import { PageFrame } from "../ui/page-frame.tsx";
import { About } from "./about.tsx";
import { JoinForm } from "./join-form.tsx";
import { LocalModes, OpenTable } from "./open-table.tsx";
import { YourTables } from "./your-tables.tsx";

export const Home = () => (
  <PageFrame>
    <p>{t().home.tagline}</p>
    <OpenTable isMain />
    <JoinForm />
    <LocalModes />
    <YourTables />
    <About />
  </PageFrame>
);
