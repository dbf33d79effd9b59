// The one upgrade path of databases, backups and .amalgam files.
import type { Upgrader } from './upgrader'
import { version2 } from './version-2'

export const UPGRADERS: readonly Upgrader[] = [version2]

export const FORMAT_VERSION = UPGRADERS.length + 1
