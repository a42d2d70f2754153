import base from './base.css';
import cards from './cards.css';
import charts from './charts.css';
import frame from './frame.css';
import replay from './replay.css';

export const style = [base, frame, cards, charts, replay].join('\n');
