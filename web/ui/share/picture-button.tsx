// Hands a picture to the phone's share sheet, or saves it.
import { useEffect, useMemo } from "preact/hooks";
import { loadFace, type Mood } from "../pieces/face.tsx";
import { loadFonts, type Pen } from "./drawing.ts";
import { FileButton, type FileButtonProps } from "./file-button.tsx";

/** By way of text, because `toBlob` makes the page wait, and then an iPhone no longer opens its share sheet. */
function fileOf({ canvas }: Pen): File {
  const [, encoded = ""] = canvas.toDataURL("image/png").split(",");
  if (!encoded) throw new Error("the picture is too large for this browser");
  const bytes = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
  return new File([bytes], "schocken.png", { type: "image/png" });
}

/** A face, ready for `drawFace`. */
export type Portrait = HTMLImageElement[];

export interface PictureButtonProps extends Omit<FileButtonProps, "file"> {
  /** Goes with the picture. Any link belongs in here, because chat apps drop a separate address that comes with a file. */
  caption: () => string;
  faces?: { face: number; mood: Mood }[];
  /** Gets a portrait for each of `faces`. One that could not be fetched is empty. */
  draw: (portraits: Portrait[]) => Pen;
}

export function PictureButton({ faces = [], draw, ...button }: PictureButtonProps) {
  useEffect(() => void loadFonts(), []);
  // They are fetched ahead, so that the tap need not wait for them.
  const portraits = useMemo(() => {
    const loading = Promise.all(faces.map(({ face, mood }) => loadFace(face, mood).catch(() => [])));
    const state: { loading: typeof loading; loaded?: Portrait[] } = { loading };
    loading.then((loaded) => (state.loaded = loaded));
    return state;
  }, [faces.map(({ face, mood }) => face + mood).join()]);
  const file = () =>
    portraits.loaded ? fileOf(draw(portraits.loaded)) : portraits.loading.then((loaded) => fileOf(draw(loaded)));
  return <FileButton {...button} file={file} />;
}
