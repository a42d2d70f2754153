// All state lives in cookies. Browser contexts share nothing, even when they start from one saved login.
import { createHmac } from 'node:crypto';

export const account = {
  email: process.env.SHOP_USER || 'demo@example.com',
  password: process.env.SHOP_PASSWORD || 'needle-and-thread',
};

const sessionToken = createHmac('sha256', account.password).update(account.email).digest('hex');

const cookie = (name, value) => `${name}=${value}; Path=/; HttpOnly; SameSite=Lax`;

export const signInCookie = cookie('shop_session', sessionToken);
export const signOutCookie = `${cookie('shop_session', '')}; Max-Age=0`;
export const stateCookie = (state) => cookie('shop_state', Buffer.from(JSON.stringify(state)).toString('base64url'));

export function readVisitor(request) {
  const cookies = new Map((request.headers.cookie ?? '').split('; ').map((pair) => pair.split('=')));
  const saved = cookies.get('shop_state');
  return {
    signedIn: cookies.get('shop_session') === sessionToken,
    state: saved ? JSON.parse(Buffer.from(saved, 'base64url').toString()) : { cart: {}, saved: [], orders: [] },
  };
}
