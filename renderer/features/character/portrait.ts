import { throwValidationError } from '@shared/errors'
import { LIMITS } from '@shared/limits'

const PORTRAIT_SIDE_PIXELS = 512
const BACKGROUND_SIDE_PIXELS = 4096

/** Re-encodes `file` in the sandbox, which applies its orientation, downscales it and strips its metadata. */
async function resizeImage(file: File, noun: string, maxSidePixels: number): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > LIMITS.imageBytes) throwValidationError(`A ${noun} can be at most ${LIMITS.imageBytes / 1e6} MB.`)
  const image = new Image()
  image.src = URL.createObjectURL(file)
  try {
    // Loading reads only the header, so the size is known before any pixel is decoded.
    const isLoaded = await new Promise<boolean>((resolve) =>
      Object.assign(image, { onload: () => resolve(true), onerror: () => resolve(false) }),
    )
    const { naturalWidth: width, naturalHeight: height } = image
    if (!isLoaded || width === 0)
      throwValidationError('That file is not a picture that can be read. Use PNG, JPEG, WebP or GIF.')
    if (width * height > LIMITS.imagePixels)
      throwValidationError(`A ${noun} can have at most ${LIMITS.imagePixels / 1e6} megapixels.`)
    const scale = Math.min(1, maxSidePixels / Math.max(width, height))
    const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale))
    Object.assign(canvas.getContext('2d') ?? throwValidationError('The picture could not be drawn.'), {
      imageSmoothingQuality: 'high',
    }).drawImage(image, 0, 0, canvas.width, canvas.height)
    return new Uint8Array(await (await canvas.convertToBlob({ type: 'image/webp', quality: 0.85 })).arrayBuffer())
  } finally {
    URL.revokeObjectURL(image.src)
  }
}

export const resizePortrait = (file: File): Promise<Uint8Array<ArrayBuffer>> =>
  resizeImage(file, 'portrait', PORTRAIT_SIDE_PIXELS)

export const resizeBackground = (file: File): Promise<Uint8Array<ArrayBuffer>> =>
  resizeImage(file, 'background', BACKGROUND_SIDE_PIXELS)
