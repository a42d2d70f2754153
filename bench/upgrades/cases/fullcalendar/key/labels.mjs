export const upgrade = 'FullCalendar 3.10.5 to 6.1.15';

export const tests = {
  'marks the current day': {
    expect: 'heal',
    drift: 'a state class renamed, on one of 42 like cells',
    mutant: () =>
      watch('td.fc-day-today', (cell) => {
        cell.classList.remove('fc-day-today');
      }),
  },
  'goes back a month': {
    expect: 'heal',
    drift: "an icon button's accessible name changed, then the heading's wrapper lost its class",
    mutant: () => replaceText('.fc-toolbar-title', 'February 2024', 'Invalid Date'),
  },
  'narrows to one week': {
    expect: 'heal',
    drift: 'class renamed with the view; the list button beside it passes the test too',
    mutant: () => ignoreInput('.fc-timeGridWeek-button'),
  },
  'lists the bookings of the week': {
    expect: 'heal',
    drift: 'both classes of an asserted list renamed',
    mutant: () => replaceText('.fc-list-event-title', 'Photo shoot', 'undefined'),
  },
  'opens a booking': {
    expect: 'heal',
    drift: 'class renamed, in a page-object method with a text parameter',
    mutant: () => ignoreInput('.fc-daygrid-event', 'Choir rehearsal'),
  },
  'unfolds a busy day and folds it again': {
    expect: 'heal',
    drift: 'two classes renamed; any click outside also closes the popover',
    mutant: () => ignoreInput('.fc-popover-close'),
  },
  'leaves the list for the month': {
    expect: 'red',
    drift: 'class renamed with the view',
    why: 'the month button is gone; the week button passes the test',
    regression: () => remove('.fc-dayGridMonth-button'),
  },
  'confirms a booking': {
    expect: 'red',
    why: 'Confirm booking is gone; Release booking also closes the panel',
    regression: () => remove('#details button', 'Confirm'),
  },
  'comes back to today': { expect: 'green' },
  'says when a week is free': { expect: 'green' },
};
