import type { BuilderView, DbuSheet } from '@shared/dbu/views'

/** Every step is given these, and the build as its model. */
export interface StepProps {
  sheet: DbuSheet
  plan: BuilderView
}
