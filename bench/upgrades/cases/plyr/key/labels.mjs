export const upgrade = 'Plyr 2.0.18 to 3.7.8';

export const tests = {
  pauses: {
    expect: 'heal',
    drift: 'the pause button was merged into the play button',
    mutant: () => ignoreInput('[data-plyr=play].plyr__control--pressed'),
  },
  'skips ahead': {
    expect: 'heal',
    drift: 'name reworded, given as a regular expression in a fixture',
    mutant: () => ignoreInput('[data-plyr=fast-forward]'),
  },
  'skips back': {
    expect: 'heal',
    drift: 'two names reworded; Restart passes the test too',
    mutant: () => ignoreInput('[data-plyr=rewind]'),
  },
  'jumps to the middle': {
    expect: 'heal',
    drift: 'the slider lost its class, and has a generated id',
    mutant: () => ignoreInput('[data-plyr=seek]'),
  },
  mutes: {
    expect: 'heal',
    drift: 'name reworded, on the first of two players',
    mutant: () => ignoreInput('[data-plyr=mute]'),
  },
  'turns the volume right down': {
    expect: 'heal',
    drift: 'the slider lost its class, inside a scope held in a variable',
    mutant: () => ignoreInput('[data-plyr=volume]'),
  },
  'starts over': {
    expect: 'red',
    why: 'Restart is gone; Rewind passes the test',
    regression: () => remove('[data-testid=episode-12] [data-plyr=restart]'),
  },
  'shows a length for an older episode': {
    expect: 'red',
    why: "the length is gone; the elapsed time, or the other episode's length, passes the test",
    regression: () => remove('[data-testid=episode-11] .plyr__time--duration'),
  },
  'shows the length of the latest episode': { expect: 'green' },
  'plays only the chosen episode': { expect: 'green' },
};
