// Converts a DBU-Sheet export to an Amalgam file. Each value is mapped, or kept in the notes and listed in `remarks`.
import { dbuEntry, type DbuEntry } from '@shared/dbu/entries'
import { throwValidationError } from '@shared/errors'
import { LIMITS } from '@shared/limits'
import { validateInput } from '@shared/parse'
import { isContainer } from '@shared/patch'
import { getRecordSchemas } from '@shared/record-schemas'
import { entryNote, type Character, type EntryNote } from '@shared/records'
import { isEqual, once } from 'es-toolkit'
import { createCampaignRecord } from '../../campaign/games'
import { loadDbuEntries } from '../../library/dbu'
import { captureFailure } from '../../rules/engine/run-command'
import { FORMAT_VERSION, type CampaignFile } from '../format'
import type { ParsedImport } from '../read'
import { Catalog, createStableId } from './catalog'
import { convertCharacter } from './character'
import { extractContents } from './envelope'
import { convertHomebrew, type ConvertedHomebrew, type EntryWithNote } from './homebrew'
import { GEAR_CATEGORIES } from './homebrew-gear'
import { sheetHomebrew } from './homebrew-schema'
import { findLinks } from './links'
import { sheetCharacter } from './schema'
import { ValueTracker } from './tracker'
import { findUnmapped, formatNotesSection, formatRemarks, type UnmappedGroup } from './unmapped'

const getBuiltInCatalog = once(() => new Catalog(loadDbuEntries()))

const joinParagraphs = (paragraphs: string[]): string => paragraphs.filter(Boolean).join('\n\n')

const createEmptyFile = (): CampaignFile => ({
  ...{ amalgam: FORMAT_VERSION, kind: 'characters', chosen: [], prompts: [], journal: [], portraits: {} },
  ...{ sessions: [], encounters: [], entries: [], entryNotes: [], characters: [], bonds: [] },
  campaign: createCampaignRecord('From DBU-Sheet', 'dbu'),
})

/** Builds the `ParsedImport`. Each method validates a whole record before it adds any part of it. */
class FileConverter {
  readonly reading: ParsedImport = { file: createEmptyFile(), remarks: [], skipped: [], links: [] }
  private readonly homebrew = new Map<string, ConvertedHomebrew>()
  /** The raw record that each id came from. */
  private readonly rowsById = new Map<string, unknown>()
  private readonly entriesById = new Map<string, DbuEntry>()
  private catalog: Catalog | undefined

  /** `homebrewCatalog` resolves the names in homebrew definitions. */
  constructor(private readonly homebrewCatalog: Catalog) {}

  /** Names each invalid record in `skipped`. `fileUnmapped` goes into the notes of the first valid one. */
  convertRows(rows: unknown[], kind: 'Homebrew' | 'Character', fileUnmapped: UnmappedGroup[]): void {
    let pending = fileUnmapped
    rows.forEach((row, index) => {
      const label = `${kind} ${index + 1}${isContainer(row) && typeof row.name === 'string' ? ` (${row.name.slice(0, 60)})` : ''}`
      const failure = captureFailure(() =>
        kind === 'Homebrew' ? this.addHomebrew(row, label, pending) : this.addCharacter(row, label, pending),
      )
      if (failure) this.reading.skipped.push(failure.message)
      else pending = []
    })
  }

  private addEntries(items: EntryWithNote[], label: string): void {
    const { file } = this.reading
    const validated = items.map(({ entry, paragraphs }): [DbuEntry, EntryNote] => [
      validateInput(dbuEntry, entry, label),
      validateInput(entryNote, { id: entry.id, text: joinParagraphs(paragraphs) }, label),
    ])
    for (const [entry, note] of validated) {
      if (this.entriesById.has(entry.id)) continue
      this.entriesById.set(entry.id, entry)
      file.entries.push(entry)
      if (note.text) file.entryNotes.push(note)
    }
  }

  private addHomebrew(row: unknown, label: string, fileUnmapped: UnmappedGroup[]): void {
    const source = validateInput(sheetHomebrew, row, label)
    // An earlier import may have stored this gear as a Talent, which characters still have under that id.
    const namespace = GEAR_CATEGORIES.includes(source.category) ? 'gear' : 'homebrew'
    const preferredId = createStableId(`${namespace} ${source.id || source.name}`)
    if (isEqual(this.rowsById.get(preferredId), row)) return
    const id = this.rowsById.has(preferredId) ? createStableId(label) : preferredId
    const tracker = new ValueTracker()
    const converted = convertHomebrew(tracker, source, id, this.homebrewCatalog)
    const unmapped = [...findUnmapped(row, source, tracker), ...fileUnmapped]
    converted.paragraphs.push(formatNotesSection(unmapped))
    this.addEntries([converted, ...converted.relatedEntries], label)
    this.homebrew.set(id, converted)
    this.rowsById.set(id, row)
    this.addRemarks(`Homebrew ${source.name}`, unmapped)
  }

  private addCharacter(row: unknown, label: string, fileUnmapped: UnmappedGroup[]): void {
    const { file, links } = this.reading
    const source = validateInput(sheetCharacter, row, label)
    const preferredId = createStableId(source.id || source.name)
    const id = this.rowsById.has(preferredId) ? createStableId(label) : preferredId
    const tracker = new ValueTracker()
    const catalog = (this.catalog ??= getBuiltInCatalog().withEntries([...this.entriesById.values()]))
    const { character, generatedEntries } = convertCharacter(id, { source, tracker, catalog, homebrew: this.homebrew })
    const unmapped = [...findUnmapped(row, source, tracker), ...fileUnmapped]
    character.notes = joinParagraphs([character.notes, formatNotesSection(unmapped)])
    const validated = validateInput(getRecordSchemas('dbu').characters, character, character.name) as Character
    this.addEntries(generatedEntries, label)
    this.rowsById.set(id, row)
    file.characters.push(validated)
    file.chosen.push(id)
    links.push(...findLinks(character, source))
    this.addRemarks(character.name, unmapped)
  }

  private addRemarks(subject: string, unmapped: UnmappedGroup[]): void {
    for (const remark of formatRemarks(subject, unmapped)) this.reading.remarks.push(remark)
  }
}

export function convertDbuSheet(json: unknown): ParsedImport {
  const { characters, homebrew, unmapped } = extractContents(json)
  if (characters.length > LIMITS.characters)
    throwValidationError(`The file has more than the limit of ${LIMITS.characters.toLocaleString('en')} characters.`)
  const hasCharacters = characters.length > 0
  // A definition can name a later one, so a first pass collects their ids.
  const firstPass = new FileConverter(getBuiltInCatalog())
  firstPass.convertRows(homebrew, 'Homebrew', [])
  const definitions = (firstPass.reading.file.entries as DbuEntry[]).filter(({ kind }) => kind !== 'resource')
  const converter = new FileConverter(getBuiltInCatalog().withEntries(definitions))
  converter.convertRows(homebrew, 'Homebrew', hasCharacters ? [] : unmapped)
  converter.convertRows(characters, 'Character', unmapped)
  const { reading } = converter
  if ((hasCharacters ? reading.file.characters : reading.file.entries).length === 0)
    throwValidationError(reading.skipped.at(-1) ?? 'The DBU-Sheet file is empty.')
  return reading
}
