import { toDataUrl } from "../../../platform/files";

const LONGER_SIDE_PX = 1600;

/** Paints a `StaticBoard`'s element as a PNG. */
export async function toPng(board: SVGSVGElement): Promise<Blob> {
  const { width, height } = board.viewBox.baseVal;
  const scale = LONGER_SIDE_PX / Math.max(width, height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);

  const copy = board.cloneNode(true) as SVGSVGElement;
  copy.setAttribute("width", String(canvas.width));
  copy.setAttribute("height", String(canvas.height));
  copy.setAttribute("font-family", getComputedStyle(board).fontFamily);
  const source = new XMLSerializer().serializeToString(copy);
  const image = new Image();
  image.src = await toDataUrl(new Blob([source], { type: "image/svg+xml" }));
  await image.decode();

  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the picture is too large"))));
  });
}
