import fs from 'node:fs';

export const breakagesFile = new URL('../breakages.json', import.meta.url);

/** Read for every page, so a running server follows the file. */
export const readBreakages = () => JSON.parse(fs.readFileSync(breakagesFile, 'utf8'));

export const KNOWN_BUGS = ['search', 'add-to-cart', 'total', 'checkout', 'sign-in'];

/** The features that SHOP_BUGS makes really wrong. */
export const bugs = new Set(process.env.SHOP_BUGS?.split(/[\s,]+/).filter(Boolean));
