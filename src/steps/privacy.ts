// What a page shows goes into messages, prompts and pictures only through here.
import type { Session } from './session.ts';

/** Teaches the redactor what password fields and the elements of `redact.selectors` hold just now. */
export async function hidePrivateContent({ page, options }: Session): Promise<void> {
  const selector = ['input[type=password]', ...(options.privateSelectors ?? [])].join(', ');
  for (const frame of page.frames()) {
    const texts = await frame
      .locator(selector)
      .evaluateAll((elements) =>
        elements
          .flatMap((element) => [element, ...element.querySelectorAll('*')])
          .flatMap((node) => [
            (node as HTMLInputElement).value,
            ...((node as HTMLElement).innerText ?? '').split('\n'),
          ]),
      )
      .catch(() => []);
    for (const text of texts) if (typeof text === 'string') options.secrets.redactor.add(text.trim(), 'REDACTED');
  }
}

/** The visible part of the page as a PNG, with private elements and typed secrets painted over. */
export async function takeScreenshot({ page, options }: Session): Promise<Buffer> {
  const secrets = options.secrets.typed;
  const masks = page.frames().map(async (frame) => {
    const fields = frame.locator('input:not([type=password]), textarea');
    const values = secrets.length
      ? await fields.evaluateAll((elements: HTMLInputElement[]) => elements.map(({ value }) => value))
      : [];
    return [
      ...(options.privateSelectors ?? []).map((selector) => frame.locator(selector)),
      ...secrets.map((secret) => frame.getByText(secret)),
      ...values.flatMap((value, index) =>
        secrets.some((secret) => value.includes(secret)) ? [fields.nth(index)] : [],
      ),
    ];
  });
  return page.screenshot({ mask: (await Promise.all(masks)).flat(), caret: 'initial' });
}
