// Which of the room's four layouts the screen gets. The styles find it as a class on `.room`.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";

export type Layout = "upright" | "sideways" | "laptop" | "cramped";

/** Both measures are in rem, so that large text counts as a small screen. */
function layoutFor(width: number, height: number): Layout {
  const isWide = width >= height * 1.25;
  if (isWide && width >= 56 && height >= 30) return "laptop";
  if (isWide && width >= 34) return "sideways";
  return width > 19 && height >= 28 ? "upright" : "cramped";
}

const layoutNow = (rem: number): Layout => layoutFor(innerWidth / rem, innerHeight / rem);

const LayoutContext = createContext<Layout>("upright");

export const useLayout = (): Layout => useContext(LayoutContext);

/** The outermost element of a table on screen. */
export function RoomFrame({ class: extra = "", children }: { class?: string; children: ComponentChildren }) {
  const [layout, setLayout] = useState(() => layoutNow(16));
  const ruler = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // No event tells of a change in the text's size, so an element of one rem is watched.
    const measure = () => setLayout(layoutNow(ruler.current?.getBoundingClientRect().width || 16));
    const observer = new ResizeObserver(measure);
    if (ruler.current) observer.observe(ruler.current);
    addEventListener("resize", measure);
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, []);
  return (
    <LayoutContext value={layout}>
      <div class={`room ${layout} ${extra}`}>
        {children}
        <div class="ruler" ref={ruler} />
      </div>
    </LayoutContext>
  );
}
