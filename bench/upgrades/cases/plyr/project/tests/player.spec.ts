import { expect, test } from './fixtures'

test('shows the length of the latest episode', async ({ latest }) => {
  await expect(latest.length).toHaveText('01:30')
})

test('shows a length for an older episode', async ({ older }) => {
  await expect(older.length).toHaveText(/\d\d:\d\d/)
})

test('plays only the chosen episode', async ({ latest, older }) => {
  await older.play.click()
  await expect(older.audio).toHaveJSProperty('paused', false)
  await expect(latest.audio).toHaveJSProperty('paused', true)
})

test('pauses', async ({ latest }) => {
  await latest.play.click()
  await expect(latest.audio).toHaveJSProperty('paused', false)
  await latest.pause.click()
  await expect(latest.audio).toHaveJSProperty('paused', true)
})

test('skips ahead', async ({ latest }) => {
  await latest.forward.click()
  await expect(latest.elapsed).toHaveText('00:10')
})

test('skips back', async ({ older }) => {
  await older.forward.click()
  await expect(older.elapsed).toHaveText('00:10')
  await older.rewind.click()
  await expect(older.elapsed).toHaveText('00:00')
})

test('starts over', async ({ page, latest }) => {
  await page.getByTestId('episode-12').getByLabel('Seek').fill('10')
  await expect(latest.elapsed).toHaveText('00:09')
  await latest.restart.click()
  await expect(latest.elapsed).toHaveText('00:00')
})

test('jumps to the middle', async ({ page, latest }) => {
  await page.locator('[data-testid="episode-12"] input.plyr__progress--seek').fill('50')
  await expect(latest.elapsed).toHaveText('00:45')
})

test('mutes', async ({ page, latest }) => {
  await page.getByRole('button', { name: 'Toggle Mute' }).first().click()
  await expect(latest.audio).toHaveJSProperty('muted', true)
})

test('turns the volume right down', async ({ page, older }) => {
  const episode = page.getByRole('article').filter({ hasText: 'Night birds' })
  await episode.locator('.plyr__volume--input').fill('0')
  await expect(older.audio).toHaveJSProperty('volume', 0)
})
