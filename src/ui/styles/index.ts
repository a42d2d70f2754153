import base from './base.css';
import cards from './cards.css';
import frame from './frame.css';
import review from './review.css';

export const sharedStyle = [base, frame, cards, review].join('\n');
