import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { getErrorMessage } from '@shared/errors'
import './ui/styles/index.css'
import App from './App.vue'
import { registerGameScreens } from './app/games'
import { useNotifications } from './app/notifications'
import { router } from './app/router'
import { initializeApp } from './app/start'
import { gameScreens } from './game-screens'
import { preloadScreens, routes } from './routes'

/** Long enough for the first screen to be painted. */
const PRELOAD_DELAY_MS = 1_000

registerGameScreens(gameScreens)
for (const route of routes) router.addRoute(route)

const app = createApp(App).use(createPinia())
app.config.errorHandler = (error) => {
  console.error(error)
  useNotifications().showError(getErrorMessage(error))
}
// Loading the fonts before mounting avoids a first layout in a fallback font.
const fonts = ['Inter', 'Exo 2'].map((family) => document.fonts.load(`1em '${family} Latin'`))
void Promise.all([initializeApp(), ...fonts]).then(() => {
  app.use(router).mount('#app')
  setTimeout(preloadScreens, PRELOAD_DELAY_MS)
})
