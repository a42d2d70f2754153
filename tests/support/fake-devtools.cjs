// Stands in for WeChat DevTools' `cli auto --project DIR --auto-port N`, on loopback. It runs the project's real page
// scripts, and reads elements with an id from their templates. WS_PACKAGE is the path of the `ws` package.
const fs = require('node:fs');
const path = require('node:path');
const { parseArgs } = require('node:util');
const vm = require('node:vm');
const { WebSocketServer } = require(process.env.WS_PACKAGE);

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';
const options = { project: { type: 'string' }, 'auto-port': { type: 'string' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
if (positionals[0] !== 'auto') throw new Error('Expected the auto command');

const read = (file) => fs.readFileSync(path.join(values.project, file), 'utf8');
const routes = JSON.parse(read('app.json')).pages;
const pages = [];

function navigateTo({ url }) {
  const { pathname, searchParams } = new URL(url, 'app://host');
  const route = pathname.slice(1);
  if (!routes.includes(route)) throw new Error(`${route} is not in app.json`);
  const query = Object.fromEntries(searchParams);
  const Page = (definition) => {
    const page = { ...definition, route, query, setData: (data) => Object.assign(page.data, data) };
    pages.push(page);
    page.onLoad?.(query);
  };
  vm.runInNewContext(read(`${route}.js`), { Page, wx: { navigateTo } });
}

function elementOf(pageId, id) {
  const page = pages[pageId - 1];
  const match = new RegExp(`<(\\w+) id="${id}"(?: bindtap="(\\w+)")?>([^<]*)<`).exec(read(`${page.route}.wxml`));
  if (!match) throw new Error('no such element');
  const text = match[3].replace(/\{\{(\w+)\}\}/g, (_, key) => page.data[key]);
  return { tagName: match[1], text, tap: () => page[match[2]]() };
}

const METHODS = {
  'Tool.getInfo': () => ({ SDKVersion: '3.0.0' }),
  'Tool.close': () => ({}),
  'App.exit': () => ({}),
  'App.captureScreenshot': () => ({ data: PIXEL }),
  'App.getCurrentPage': () => ({ pageId: pages.length, path: pages.at(-1).route, query: pages.at(-1).query }),
  'Page.getData': ({ pageId }) => ({ data: pages[pageId - 1].data }),
  'Page.getElement': ({ pageId, selector }) => ({
    elementId: selector.slice(1),
    tagName: elementOf(pageId, selector.slice(1)).tagName,
  }),
  'Element.tap': ({ pageId, elementId }) => elementOf(pageId, elementId).tap(),
  'Element.getDOMProperties': ({ pageId, elementId }) => ({ properties: [elementOf(pageId, elementId).text] }),
};

navigateTo({ url: `/${routes[0]}` });
const server = new WebSocketServer({ host: '127.0.0.1', port: Number(values['auto-port']) });
server.on('listening', () => console.log('Listening'));
server.on('connection', (socket) => {
  socket.on('close', () => process.exit());
  socket.on('message', (text) => {
    const { id, method, params } = JSON.parse(text);
    try {
      socket.send(JSON.stringify({ id, result: METHODS[method](params) ?? {} }));
    } catch (error) {
      socket.send(JSON.stringify({ id, error: { message: `${method}: ${error.message}` } }));
    }
  });
});
