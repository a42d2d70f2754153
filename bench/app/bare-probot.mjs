// The least that an App can do with a delivery and not lose it: Probot, and one insert.
import http from 'node:http';
import { createNodeMiddleware, Probot } from 'probot';
import { connect } from './common.mjs';

const { APP_ID: appId, PRIVATE_KEY: privateKey, WEBHOOK_SECRET: secret, GITHUB_API_URL: baseUrl } = process.env;
const database = await connect(process.env);
await database.query('create table deliveries (id text primary key, payload jsonb)');

const store = ({ id, payload }) =>
  database.query('insert into deliveries values ($1, $2)', [id, JSON.stringify(payload)]);
const probot = new Probot({ appId, privateKey, secret, baseUrl });
const middleware = await createNodeMiddleware((app) => app.on('workflow_run.completed', store), { probot });
const server = http.createServer((request, response) => void middleware(request, response));
server.listen(0, '127.0.0.1', () => console.log(`Listening on port ${server.address().port}.`));
