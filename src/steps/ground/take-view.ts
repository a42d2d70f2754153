// Surveys the page and its frames into one view.
import { framesIn } from '../find/places.ts';
import { surveyOf } from '../find/recognise.ts';
import type { Session } from '../session.ts';
import { View, type Frame } from './view.ts';

export async function takeView(session: Session): Promise<View> {
  const chains = await framesIn(session, []);
  const survey = await surveyOf(session, []);
  const frames: Frame[] = [];
  for (const chain of chains) {
    const [holder = -1] = await session.call(chain.slice(0, -1), 'placesInSurvey');
    const outer = survey.parts[holder];
    const inner = await surveyOf(session, chain);
    const start = survey.parts.length;
    survey.isCut ||= inner.isCut || !outer;
    if (!outer || !inner.parts.length) continue;
    outer.flow = ['\n', start, '\n'];
    frames.push({ chain, start });
    for (const { parent, flow, box, ...part } of inner.parts) {
      survey.parts.push({
        ...part,
        parent: parent < 0 ? holder : parent + start,
        flow: flow.map((piece) => (typeof piece === 'number' ? piece + start : piece)),
        box: [box[0] + outer.box[0], box[1] + outer.box[1], box[2], box[3]],
      });
    }
  }
  return new View(survey, session.page.url(), await session.page.title(), frames);
}
