import { bugs } from './switches.mjs';

export const products = [
  { id: 'canvas-tote', name: 'Canvas Tote', cents: 2400, hue: 40, blurb: 'Heavy cotton, with an inside pocket.' },
  { id: 'wool-scarf', name: 'Wool Scarf', cents: 3800, hue: 5, blurb: 'Soft merino, two metres long.' },
  { id: 'wool-socks', name: 'Wool Socks', cents: 1250, hue: 210, blurb: 'Thick at the heel and the toe.' },
  { id: 'linen-shirt', name: 'Linen Shirt', cents: 5600, hue: 170, blurb: 'Loose, light and washed once.' },
  { id: 'sewing-kit', name: 'Sewing Kit', cents: 1800, hue: 290, blurb: 'Needles, thread and spare buttons.' },
  { id: 'rain-hat', name: 'Rain Hat', cents: 2900, hue: 95, blurb: 'Waxed, with a wide brim.' },
];

export const countries = ['Canada', 'Germany', 'Japan', 'United Kingdom', 'United States'];

export const pastOrders = [
  { number: 1001, status: 'Delivered', cents: 5600 },
  { number: 1002, status: 'Shipped', cents: 4300 },
];

export const findProduct = (id) => products.find((product) => product.id === id);

export function searchProducts(query) {
  if (bugs.has('search')) return products;
  return products.filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()));
}

/** A cart maps product ids to quantities. */
export function cartLines(cart) {
  return Object.entries(cart).map(([id, quantity]) => ({ ...findProduct(id), quantity }));
}

export function cartTotal(cart) {
  const lines = cartLines(cart);
  const charged = bugs.has('total') ? lines.slice(0, -1) : lines;
  return charged.reduce((sum, { cents, quantity }) => sum + cents * quantity, 0);
}

export function checkoutErrors({ name, email, address, country }) {
  return [
    !name?.trim() && 'Enter your full name.',
    !/^[^@\s]+@[^@\s]+$/.test(email ?? '') && 'Enter a valid email address.',
    !address?.trim() && 'Enter your address.',
    !countries.includes(country) && 'Choose a country.',
  ].filter(Boolean);
}
