// Serves TodoMVC (its React example) at /todo/, and Swagger UI at /docs/ over a small API.
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';

const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.png': 'image/png' };
const BOOKS = [
  { id: 1, title: 'Leaves of Grass', genre: 'poetry' },
  { id: 2, title: 'The Moonstone', genre: 'crime' },
];
const SWAGGER_START = `window.onload = () => SwaggerUIBundle({
  url: '/library-api.yaml', dom_id: '#swagger-ui', deepLinking: true, filter: true, validatorUrl: null });`;

export function serveApps(nodeModules) {
  const folders = {
    todo: path.join(nodeModules, 'todomvc', 'examples', 'react'),
    docs: path.join(nodeModules, 'swagger-ui-dist'),
  };
  const server = http.createServer((request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const send = (type, body, status = 200) =>
      response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
    const json = (value) => send('application/json', JSON.stringify(value ?? { error: 'Unknown' }), value ? 200 : 404);
    const [, top, ...rest] = url.pathname.split('/');
    const genre = url.searchParams.get('genre');

    if (top === 'library-api.yaml') return send('text/yaml', fs.readFileSync(new URL(top, import.meta.url)));
    if (rest[0] === 'swagger-initializer.js') return send('text/javascript', SWAGGER_START);
    if (rest[0] === 'books' && rest[1]) return json(BOOKS.find(({ id }) => id === Number(rest[1])));
    if (rest[0] === 'books') return json(BOOKS.filter((book) => !genre || book.genre === genre));
    const file = folders[top] && path.join(folders[top], rest.join('/') || 'index.html');
    if (!file || !fs.existsSync(file)) return json();
    return send(TYPES[path.extname(file)] ?? 'text/plain', fs.readFileSync(file));
  });
  return new Promise((resolve) => {
    server.listen(0, '127.0.0.1', () => resolve({ server, url: `http://127.0.0.1:${server.address().port}` }));
  });
}
