import { defineStore } from 'pinia'
import { onScopeDispose, shallowRef } from 'vue'
import type { Theme } from '@shared/ipc'
import type { Paper, PrintSubject } from '@shared/print'

export type Overlay =
  | { name: 'newCharacter' | 'palette' | 'shortcuts' }
  | { name: 'rules'; rule?: string }
  | { name: 'print'; subject: PrintSubject }
  | { name: 'export'; ids: string[] | null }
  | { name: 'import'; source: string | null }

/** The global dialogs, and the preferences that they use. */
export const useOverlays = defineStore('overlays', () => {
  const open = shallowRef<Overlay[]>([])
  const theme = shallowRef<Theme>('system')
  const paper = shallowRef<Paper>('A4')
  /** Returns the current screen's print subject. */
  const printable = shallowRef<(() => PrintSubject | null) | null>(null)
  const hide = (name: Overlay['name']): void => void (open.value = open.value.filter((each) => each.name !== name))
  const show = (overlay: Overlay): void =>
    void (open.value = [...open.value.filter(({ name }) => name !== overlay.name), overlay])
  return { open, theme, paper, printable, show, hide }
})

export function usePrintable(getSubject: () => PrintSubject | null): void {
  const overlays = useOverlays()
  overlays.printable = getSubject
  onScopeDispose(() => overlays.printable === getSubject && (overlays.printable = null))
}
