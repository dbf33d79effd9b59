import { attempt, omit } from 'es-toolkit'
import { LIMITS } from '@shared/limits'
import type { Change, JournalEvent, JournalStep, TableName } from '@shared/records'
import type { LogStep } from '@shared/views'
import type { Sql } from './database'
import type { Rows } from './rows'
import { throwStorageError } from './storage-error'
import { applyPatches, createPatches, type FieldPatch } from './undo-patch'

/** Keystrokes this close together are one step. */
const COALESCE_WINDOW_MS = 2_000

interface RowDifference {
  table: TableName
  id: string
  fields: FieldPatch[]
}

interface Undoable {
  step: number
  label: string
  coalesceKey: string | null
}

type StoredStep = Omit<LogStep, 'events'> & { events: string }

function parseStep(row: unknown): LogStep {
  const step = row as StoredStep
  const [, events] = attempt(() => JSON.parse(step.events) as JournalEvent[])
  return {
    ...step,
    events: events ?? throwStorageError(`The log entry “${step.label}” is damaged. Restore it from Backups.`),
  }
}

const SELECT_UNDOABLE = 'SELECT step, label, coalesce_key AS coalesceKey FROM undo JOIN journal ON id = step'
const SELECT_STEPS = 'SELECT id, label, at, session, encounter, events FROM journal'

/** The permanent event history, and the changed fields of the latest steps, for undo. */
export class Journal {
  private lastRecordedMs = -Infinity

  constructor(
    private readonly sql: Sql,
    private readonly rows: Rows,
  ) {}

  findNextRedo(): Undoable | undefined {
    return this.sql(`${SELECT_UNDOABLE} WHERE step = (SELECT min(id) FROM journal WHERE undone)`).get() as
      Undoable | undefined
  }

  findNextUndo(): Undoable | undefined {
    const firstUndoneStep = this.findNextRedo()?.step ?? Number.MAX_SAFE_INTEGER
    return this.sql(`${SELECT_UNDOABLE} WHERE step < ? ORDER BY step DESC LIMIT 1`).get(firstUndoneStep) as
      Undoable | undefined
  }

  /** Call it before the changes are written. */
  recordStep(step: JournalStep, changes: readonly Change[], coalesceKey: string | null, monotonicMs: number): void {
    const hadRedoSteps = this.sql('DELETE FROM journal WHERE undone').run().changes > 0
    const previousStep = coalesceKey && !hadRedoSteps && step.events.length === 0 ? this.findNextUndo() : undefined
    const changesByRow = new Map(changes.map((change) => [change.table + change.id, change]))
    if (previousStep?.coalesceKey === coalesceKey && monotonicMs - this.lastRecordedMs < COALESCE_WINDOW_MS) {
      for (const { table, id, before, after } of this.getStepChanges(previousStep.step, 'before')) {
        changesByRow.set(table + id, {
          table,
          id,
          before: after,
          after: (changesByRow.get(table + id) ?? { after: before }).after,
        })
      }
      this.sql('DELETE FROM journal WHERE id = ?').run(previousStep.step)
    }
    this.lastRecordedMs = monotonicMs
    const id = this.appendStep(step)
    const differences = [...changesByRow.values()].map(({ table, id, before, after }) => ({
      table,
      id,
      fields: createPatches(before, after),
    }))
    this.sql('INSERT INTO undo VALUES (?, ?, ?)').run(
      id,
      step.events.length > 0 ? null : coalesceKey,
      JSON.stringify(differences),
    )
    this.sql('DELETE FROM undo WHERE step <= ?').run(id - LIMITS.undoSteps)
  }

  /** Adds history that cannot be undone. */
  appendStep({ label, at, session, encounter, events }: JournalStep): number {
    const insert = this.sql('INSERT INTO journal (label, at, session, encounter, events) VALUES (?, ?, ?, ?, ?)')
    return Number(insert.run(label, at, session, encounter, JSON.stringify(events)).lastInsertRowid)
  }

  /** The id of an undone step is used again, so the stored step must also share its label or its time with `step`. */
  replaceStep(id: number, step: JournalStep): void {
    const { changes } = this.sql(
      `UPDATE journal SET label = :label, at = :at, session = :session, encounter = :encounter, events = :events
       WHERE id = :id AND (label = :label OR at = :at)`,
    ).run({ ...step, id, events: JSON.stringify(step.events) })
    if (changes === 0) throwStorageError('No backup has a valid version of that log entry.')
  }

  /** The changes that take the present rows to one side of a step. */
  getStepChanges(step: number, side: 'before' | 'after'): Change[] {
    const stored = this.sql('SELECT changes FROM undo WHERE step = ?').pluck().get(step) as string
    const [, differences] = attempt(() => JSON.parse(stored) as RowDifference[])
    if (!differences) throwStorageError('The undo data of that step is damaged, so nothing was changed.')
    return differences.map(({ table, id, fields }) => {
      const before = this.rows.get(table, id)
      return { table, id, before, after: applyPatches(before, fields, side) }
    })
  }

  markUndone(step: number, undone: boolean): void {
    this.sql('UPDATE journal SET undone = ? WHERE id = ?').run(Number(undone), step)
  }

  /** The steps of a play session or an encounter that have events, newest first. */
  listSteps(column: 'session' | 'encounter', id: string | null, limit: number): LogStep[] {
    const where = `${column} IS ? AND events <> '[]' AND NOT undone`
    return this.sql(`${SELECT_STEPS} WHERE ${where} ORDER BY id DESC LIMIT ?`).all(id, limit).map(parseStep)
  }

  /** The notable events of a play session, oldest first. */
  listNotableEvents(session: string | null): { event: JournalEvent; encounter: string | null }[] {
    const where = `session IS ? AND events <> '[]' AND NOT undone AND instr(events, '"notable":true')`
    const steps = this.sql(`${SELECT_STEPS} WHERE ${where} ORDER BY id`).all(session).map(parseStep)
    return steps.flatMap(({ events, encounter }) =>
      events.filter(({ notable }) => notable).map((event) => ({ event, encounter })),
    )
  }

  /** Skips a step whose events are not valid JSON if `onDamaged` is given, and otherwise throws. */
  *iterateHistory(onDamaged?: (label: string) => void): Generator<JournalStep> {
    for (const row of this.sql(`${SELECT_STEPS} WHERE NOT undone ORDER BY id`).iterate() as Iterable<StoredStep>) {
      const [error, parsedStep] = attempt(() => parseStep(row))
      if (parsedStep) yield omit(parsedStep, ['id'])
      else if (onDamaged) onDamaged(row.label)
      else throw error
    }
  }
}
