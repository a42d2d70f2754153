import { test as base, expect, type Locator } from '@playwright/test'

const controlsOf = (episode: Locator) => ({
  audio: episode.locator('audio'),
  play: episode.getByRole('button', { name: 'Play' }),
  pause: episode.locator('[data-plyr="pause"]'),
  restart: episode.getByRole('button', { name: 'Restart' }),
  rewind: episode.getByRole('button', { name: 'Rewind 10 secs' }),
  forward: episode.getByRole('button', { name: /forward 10 secs/i }),
  elapsed: episode.locator('.plyr__time--current'),
  length: episode.locator('.plyr__time--duration'),
})

type Player = ReturnType<typeof controlsOf>

async function loaded(episode: Locator): Promise<Player> {
  const player = controlsOf(episode)
  await expect(player.audio).toHaveJSProperty('readyState', 4, { timeout: 10_000 })
  return player
}

export const test = base.extend<{ latest: Player; older: Player }>({
  page: async ({ page }, use) => {
    await page.goto('/')
    await use(page)
  },
  latest: async ({ page }, use) => use(await loaded(page.getByTestId('episode-12'))),
  older: async ({ page }, use) => use(await loaded(page.getByTestId('episode-11'))),
})

export { expect }
