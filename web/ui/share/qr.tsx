import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../texts/index.ts";

export function Qr({ url }: { url: string }) {
  const { data, size } = useMemo(() => encode(url, { ecc: "M", border: 3 }), [url]);
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t().lobby.qrCode} shape-rendering="crispEdges">
      <path d={modules} />
    </svg>
  );
}
