// The app: scheme. It serves only the renderer bundle and portraits.
import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { protocol } from 'electron'
import { DEV_SERVER_URL, DEV_SOCKET_URL } from './dev-server'

export const ORIGIN = 'app://amalgam'

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Hot reload injects style elements and opens a WebSocket.
  ...(DEV_SOCKET_URL ? ["style-src 'self' 'unsafe-inline'", `connect-src ${DEV_SOCKET_URL}`] : ["style-src 'self'"]),
  "font-src 'self'",
  "img-src 'self' blob:",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const MIME_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.webp': 'image/webp',
}

// Allows no leading dot, percent escape or other directory, which prevents path traversal.
const PAGE_FILE = /^app:\/\/amalgam\/((?:assets\/)?[\w-][\w.-]*)(?:#.*)?$/
const PORTRAIT = /^app:\/\/amalgam\/portrait\/([0-9a-f-]{36})\/([0-9a-f]{64})\.webp$/

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

function createResponse(body: BodyInit | null, contentType: string, status = 200): Response {
  const headers = {
    'Content-Type': contentType,
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
  }
  return new Response(body, { status, headers })
}

export function registerProtocolHandler(
  getPortrait: (campaign: string, hash: string) => Promise<Buffer | undefined>,
): void {
  async function readResource(url: string): Promise<Buffer | undefined> {
    const [, campaign, hash] = PORTRAIT.exec(url) ?? []
    if (campaign && hash) return getPortrait(campaign, hash)
    const [, file] = PAGE_FILE.exec(url) ?? []
    return file ? readFileSync(join(__dirname, '../renderer', file)) : undefined
  }
  protocol.handle('app', async ({ url, headers }) => {
    // Vite is proxied, so the page keeps its origin and the sender check needs no exception.
    if (DEV_SERVER_URL && url.startsWith(`${ORIGIN}/`) && !PORTRAIT.test(url)) {
      const response = await fetch(url.replace(ORIGIN, DEV_SERVER_URL), { headers })
      return createResponse(response.body, response.headers.get('Content-Type') ?? '', response.status)
    }
    const data = await readResource(url).catch(() => undefined)
    const mimeType = MIME_TYPES[extname(new URL(url).pathname)]
    if (!data || !mimeType) return Response.error()
    return createResponse(data as Uint8Array<ArrayBuffer>, `${mimeType}; charset=utf-8`)
  })
}
