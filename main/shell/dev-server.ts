/** Vite's address under `npm run dev`. Any other build compiles this to undefined, whatever the environment. */
export const DEV_SERVER_URL: string | undefined =
  import.meta.env.MODE === 'development' ? process.env.ELECTRON_RENDERER_URL : undefined

/** The prefix of the hot-reload WebSocket's address. */
export const DEV_SOCKET_URL: string | undefined = DEV_SERVER_URL && `${DEV_SERVER_URL.replace('http', 'ws')}/`
