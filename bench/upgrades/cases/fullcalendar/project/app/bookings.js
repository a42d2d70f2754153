const TODAY = '2024-03-13';
const bookings = [
  { title: 'Pottery class', start: '2024-03-05T10:00' },
  { title: 'Choir rehearsal', start: '2024-03-12T18:30' },
  { title: 'Photo shoot', start: '2024-03-14T09:00' },
  { title: 'Yoga', start: '2024-03-21T08:00' },
  { title: 'Life drawing', start: '2024-03-21T11:00' },
  { title: 'Tango', start: '2024-03-21T15:00' },
  { title: 'Open mic', start: '2024-03-21T20:00' },
  { title: 'Book fair', start: '2024-04-17T12:00' },
];

const details = document.querySelector('#details');
const say = (text) => (document.querySelector('[role=status]').textContent = text);

function showBooking(title) {
  details.querySelector('h3').textContent = title;
  details.hidden = false;
}

for (const button of details.querySelectorAll('button')) {
  button.addEventListener('click', () => {
    details.hidden = true;
    say(button.name === 'confirm' ? 'Booking confirmed' : 'Booking released');
  });
}
