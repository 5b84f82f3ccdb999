const SHARPNESS = 2;

export async function pngOf(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(SHARPNESS * image.width, SHARPNESS * image.height);
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

export function save(file: Blob, name: string): void {
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  }).click();
}
