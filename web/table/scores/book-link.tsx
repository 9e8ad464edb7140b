import { t } from "../../texts/index.ts";
import { Link } from "../../ui/controls/link.tsx";

export const BookLink = ({ code, class: look }: { code: string; class?: string }) => (
  <Link to={`/t/${code}/book`} class={look}>
    {t().book.book}
  </Link>
);
