// See build/library-plugin.ts.
declare module 'virtual:dbu-library' {
  const chunks: {
    kind: string
    /** Null if the chunk has every entry of its kind. */
    ids: string[] | null
    /** Returns a JSON array of entries. */
    readText(): string
  }[]
  export default chunks
}
