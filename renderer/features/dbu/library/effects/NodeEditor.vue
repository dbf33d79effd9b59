<script setup lang="ts">
import { ChevronDown, ChevronUp, X } from '@lucide/vue'
import { computed, nextTick, reactive, ref, useTemplateRef } from 'vue'
import { capitalizeText } from '@shared/text'
import IconButton from '@renderer/ui/IconButton.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import AddNodeButton from './AddNodeButton.vue'
import DescribedField from './DescribedField.vue'
import {
  getFieldValue,
  listChildren,
  setFieldValue,
  type ChildrenControl,
  type FieldDescriptor,
  type NodeFamily,
} from './descriptor'
import { useEntryContext } from './entry-context'

type ChildrenField = FieldDescriptor & { control: ChildrenControl }

/** Edits a node and, recursively, those inside it. A root has `fields`, and any other node is a variant of `family`. */
const props = defineProps<{ fields?: FieldDescriptor[]; family?: NodeFamily }>()
const node = defineModel<unknown>({ required: true })
const { entry } = useEntryContext()
const root = useTemplateRef('root')
const isExpanded = ref(false)
/** A field stays visible once it is edited, so that clearing it does not remove the focused input. */
const editedPaths = reactive(new Set<string>())
/** Part of each child's key, so that no child inherits the input state of a removed one. */
const removalCount = ref(0)

const variantKey = computed(() => props.family?.getVariantKey(node.value) ?? '')
const variantOptions = computed(() =>
  Object.entries(props.family?.variants ?? {}).map(([value, { label }]) => ({ value, label })),
)
const hasValue = (path: string): boolean => getFieldValue(node.value, path) !== undefined
const isOffered = ({ path, dependsOn, entryKind = entry.value.kind }: FieldDescriptor): boolean =>
  hasValue(path) || ((!dependsOn || hasValue(dependsOn)) && entryKind === entry.value.kind)
const isBehindMore = ({ path, isRare }: FieldDescriptor): boolean =>
  !hasValue(path) && !editedPaths.has(path) && (typeof isRare === 'function' ? isRare(node.value) : Boolean(isRare))

const offeredFields = computed(() =>
  (props.fields ?? props.family?.variants[variantKey.value]?.fields ?? []).filter(isOffered),
)
const childrenFields = computed(() =>
  offeredFields.value.filter((field): field is ChildrenField => field.control.type === 'children'),
)
const listFields = computed(() => childrenFields.value.filter(({ control }) => !control.isSingle))
const inlineFields = computed(() =>
  offeredFields.value.filter(
    (field) => field.control.type !== 'children' && (isExpanded.value || !isBehindMore(field)),
  ),
)
const hasMore = computed(() => isExpanded.value || offeredFields.value.some(isBehindMore))
const showsVariant = computed(
  () => variantOptions.value.length > 1 && (isExpanded.value || variantKey.value !== props.family?.plainVariantKey),
)
/** A root with children has its own fields after them, and its “More” button in the footer. */
const isInlineLast = computed(() => !props.family && childrenFields.value.length > 0)
const blocks = computed(() => {
  const filled = childrenFields.value.filter(({ path }) => hasValue(path))
  const hasInline = showsVariant.value || inlineFields.value.length > 0
  const inline = hasInline ? (['inline'] as const) : []
  return isInlineLast.value ? [...filled, ...inline] : [...inline, ...filled]
})

function setField(field: FieldDescriptor, value: unknown): void {
  editedPaths.add(field.path)
  node.value = setFieldValue(node.value, field, value)
}

function setVariant(key = ''): void {
  editedPaths.clear()
  node.value = structuredClone(props.family?.variants[key]?.initialValue)
}

const setChildren = (field: ChildrenField, children: unknown[]): void =>
  setField(field, field.control.isSingle || children.length === 0 ? children[0] : children)

async function focusElement(selector: string): Promise<void> {
  await nextTick()
  root.value?.querySelector<HTMLElement>(selector)?.focus()
}

function addChild(field: ChildrenField, child: unknown): void {
  setChildren(field, [...listChildren(node.value, field), child])
  void focusElement(`:scope > [data-path="${field.path}"] > * > :last-child :is(select, input, button)`)
}

function removeChild(field: ChildrenField, index: number): void {
  setChildren(field, listChildren(node.value, field).toSpliced(index, 1))
  removalCount.value++
  void focusElement(`:scope > .footer > [data-path="${field.path}"] button`)
}

function getAddLabel({ label, control }: ChildrenField): string {
  const isAmbiguous = listFields.value.filter((field) => field.control.family === control.family).length > 1
  return `Add ${control.family.noun}${isAmbiguous ? ` if ${label.toLowerCase()}` : ''}`
}

const moreButton = computed(() => ({
  type: 'button' as const,
  class: 'btn subtle compact more',
  'aria-expanded': isExpanded.value,
  onClick: () => (isExpanded.value = !isExpanded.value),
}))
</script>

<template>
  <div ref="root" class="node" :class="family ? 'inner' : { sections: isInlineLast }">
    <template v-for="block in blocks" :key="block === 'inline' ? block : `${variantKey}.${block.path}`">
      <div v-if="block === 'inline'" class="row bottom inline">
        <SelectField
          v-if="family && showsVariant"
          class="variant"
          hide-label
          :label="`Kind of ${family.noun}`"
          :options="variantOptions"
          :model-value="variantKey"
          @update:model-value="setVariant"
        />
        <DescribedField
          v-for="field in inlineFields"
          :key="`${variantKey}.${field.path}`"
          :field="field"
          :node="node"
          :hide-label="showsVariant && offeredFields.length === 1"
          @change="setField(field, $event)"
        />
        <button v-if="hasMore && !isInlineLast" v-bind="moreButton">
          More<component :is="isExpanded ? ChevronUp : ChevronDown" aria-hidden="true" />
        </button>
      </div>
      <div v-else class="section" :data-path="block.path">
        <span v-if="block.label" class="overline">{{ block.label }}</span>
        <div class="children">
          <div
            v-for="(child, index) in listChildren(node, block)"
            :key="`${removalCount}.${index}`"
            class="child"
            role="group"
            :aria-label="`${capitalizeText(block.control.family.noun)} ${index + 1}`"
          >
            <NodeEditor
              :family="block.control.family"
              :model-value="child"
              @update:model-value="setChildren(block, listChildren(node, block).with(index, $event))"
            />
            <IconButton
              v-if="block.emptyLabel || listChildren(node, block).length > 1"
              :label="`Remove ${block.control.family.noun} ${index + 1}`"
              :icon="X"
              @click="removeChild(block, index)"
            />
          </div>
        </div>
      </div>
    </template>
    <div v-if="listFields.length > 0" class="row footer">
      <AddNodeButton
        v-for="field in listFields"
        :key="field.path"
        :data-path="field.path"
        :label="getAddLabel(field)"
        :family="field.control.family"
        @add="addChild(field, $event)"
      />
      <button v-if="hasMore && isInlineLast" v-bind="moreButton" class="align-end">
        More<component :is="isExpanded ? ChevronUp : ChevronDown" aria-hidden="true" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.node,
.children {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 8px;
  min-width: 0;
}
.section,
.child {
  display: flex;
  align-items: start;
  gap: 8px;
}
.section > .overline {
  flex: none;
  width: 56px;
  padding-top: 8px;
  color: var(--accent);
}
.sections {
  gap: 0;
}
.sections > * {
  padding: 9px 12px;
  border-top: 1px solid var(--line);
}
.sections > .inline {
  padding-left: 76px;
}
.inner > .section {
  margin-left: 8px;
  padding-left: 12px;
  border-left: 2px solid var(--line-strong);
}
/* Each item of a list of lists has its own border. */
.inner > .section:has(> * > * > * > [data-path='']) {
  margin-left: 0;
  padding-left: 0;
  border-left: 0;
  + .footer {
    padding-left: 8px;
  }
}
.inner > .footer {
  padding-left: 22px;
}
.inline :deep(select) {
  width: auto;
  max-width: 280px;
  field-sizing: content;
}
.variant :deep(select) {
  background: var(--surface-muted);
  font-weight: 550;
}
.more {
  gap: 2px;
}
.inline > .more {
  min-height: 32px;
}
</style>
