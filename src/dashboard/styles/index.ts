import { sharedStyle } from '../../ui/styles/index.ts';
import charts from './charts.css';
import replay from './replay.css';

export const style = [sharedStyle, charts, replay].join('\n');
